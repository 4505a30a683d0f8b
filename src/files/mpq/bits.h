/* Reads bits from the low end of each byte, as MPQ's own compressors write them. */
#pragma once

#include "base/common.h"

typedef struct {
    Bytes bytes;
    size_t position; /* In bits. */
    bool failed;     /* Read past the end, which yields zeros. */
} Bits;

static inline uint32_t bits_take_one(Bits *bits) {
    size_t byte = bits->position / 8;
    if (byte >= bits->bytes.size) {
        bits->failed = true;
        return 0;
    }
    return (bits->bytes.data[byte] >> (bits->position++ % 8)) & 1U;
}

static inline uint32_t bits_take(Bits *bits, uint32_t count) {
    uint32_t value = 0;
    for (uint32_t i = 0; i < count; i++) {
        value |= bits_take_one(bits) << i;
    }
    return value;
}
