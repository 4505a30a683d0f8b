/* Chance for the eye alone: the same seed always gives the same numbers. */
#pragma once

#include "base/hash.h"

/* From -1 to 1; each call gives the next of the series. */
static inline float series_next(uint64_t *series) {
    *series = hash_mix(*series, 1);
    return (float)(*series & UINT16_MAX) / (UINT16_MAX / 2.0f) - 1;
}
