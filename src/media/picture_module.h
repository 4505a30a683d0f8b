/* The module around libjpeg and libpng. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/module_table.h"
#include "scene/bitmap.h"

/* RGBA rows from the top. The caller frees `pixels`, also after a failure. */
typedef struct {
    int width, height;
    Rgba *pixels;
} Raster;

typedef struct {
    /* Four channels are given as stored, with no colour transform. */
    bool (*decode_jpeg)(const void *bytes, size_t size, Raster *raster, Reason *reason);
    bool (*decode_png)(const void *bytes, size_t size, Raster *raster, Reason *reason);
    /* Returns a file's bytes, which the caller frees. */
    void *(*encode_png)(const Bitmap *bitmap, bool has_alpha, size_t *size, Reason *reason);
} PictureCodecs;
