/* Picture files. JPEG and PNG load their library on first use; the other formats need none. */
#pragma once

#include <stddef.h>

#include "base/buffer.h"
#include "scene/bitmap.h"

/* Decodes BLP, DDS, TGA, PNG or JPEG, known by its content. `name` is for the error. The caller
 * releases the result. */
Bitmap *picture_decode(const void *bytes, size_t size, const char *name, Error *error);

/* Appends a PNG file's bytes. */
bool picture_encode_png(const Bitmap *bitmap, Buffer *out, Error *error);

/* Writes a PNG file, whole or not at all. An opaque bitmap is written without alpha. */
bool picture_write_png(const Bitmap *bitmap, const char *path, Error *error);
