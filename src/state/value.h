/* A script value. It has no tag: JASS is statically typed, so whoever holds one knows its type. */
#pragma once

#include <stdint.h>

typedef union {
    int32_t integer; /* Also a boolean, as 0 or 1. */
    float real;
    uint32_t bits; /* A StringId, a handle number or a code reference; 0 is null. */
} Value;
