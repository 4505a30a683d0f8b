/* Packs an MPQ archive that every version of the game reads: the first format, zlib, 4 KiB sectors
 * and a list file. The same files in the same order give the same bytes. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *name;
    uint16_t language;
    Bytes bytes;
} MpqInput;

/* Appends the archive to `out`, whose size must be a multiple of 512. Fails if two inputs have one
 * name and language, or if there is more than the format or our reader takes. */
bool mpq_write(const MpqInput *inputs, size_t count, Buffer *out, Error *error);
