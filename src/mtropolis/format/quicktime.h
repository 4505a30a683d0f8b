/* What a title needs to know of a QuickTime movie that it holds: where its samples are. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t moov_offset;             /* Of its index, within the atoms. */
    uint32_t first_chunk, last_chunk; /* Their offsets, before they were moved. */
    uint64_t sample_bytes;            /* No less than the size of all its samples. */
} QuickTimeFacts;

/* Adds `distance`, which may wrap, to every chunk offset in a series of atoms. Returns NULL, or the
 * reason why it cannot be done. */
const char *quicktime_move_chunks(uint8_t *atoms, uint32_t size, uint32_t distance,
                                  QuickTimeFacts *facts);
