/* Fast 64-bit hashes for tables and digests, the same on every little-endian machine.
 * They detect accidents, not forgery. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Folds `value` into a running hash. Both may be small numbers: (1, 2) is not (2, 1) or (0, 3). */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash * 0xD6E8FEB86659FD93U + value + 0x9E3779B97F4A7C15U) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ hash >> 32) * 0x94D049BB133111EBU;
    return hash ^ hash >> 29;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* As hash_bytes, but blind to the case of ASCII letters and to the direction of slashes. */
uint64_t hash_folded(uint64_t hash, const void *bytes, size_t size);
