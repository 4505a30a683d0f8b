/* The compressions of MPQ sectors. Each decoder writes at most `capacity` bytes and returns how
 * many it wrote. Damaged input makes it stop early, so the caller checks the count. */
#pragma once

#include "base/common.h"

/* PKWARE's Data Compression Library ("implode"). */
size_t mpq_explode(Bytes packed, uint8_t *out, size_t capacity);
size_t mpq_decode_huffman(Bytes packed, uint8_t *out, size_t capacity);
size_t mpq_decode_adpcm_mono(Bytes packed, uint8_t *out, size_t capacity);
size_t mpq_decode_adpcm_stereo(Bytes packed, uint8_t *out, size_t capacity);

enum {
    MPQ_METHOD_HUFFMAN = 0x01,
    MPQ_METHOD_ZLIB = 0x02,
    MPQ_METHOD_IMPLODE = 0x08,
    MPQ_METHOD_BZIP2 = 0x10,
    MPQ_METHOD_ADPCM_MONO = 0x40,
    MPQ_METHOD_ADPCM_STEREO = 0x80,
};

/* A sector whose first byte is a mask of the methods that were applied to it. */
size_t mpq_decompress(Bytes packed, uint8_t *out, size_t capacity);
