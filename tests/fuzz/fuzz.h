/* A fuzz target is a file here that defines FUZZ(input) { ... }. `arena` is freed after each input.
 */
#pragma once

#include "base/arena.h"
#include "base/common.h"

#define FUZZ(input)                                                                                \
    static void fuzz(Bytes input, Arena *arena);                                                   \
    int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);                                  \
    int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {                                 \
        Arena arena = {0};                                                                         \
        fuzz((Bytes){data, size}, &arena);                                                         \
        arena_free(&arena);                                                                        \
        return 0;                                                                                  \
    }                                                                                              \
    static void fuzz(Bytes input, Arena *arena __attribute__((unused)))
