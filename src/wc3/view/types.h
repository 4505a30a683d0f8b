/* The small values that every part of a view shares. */
#pragma once

#include "state/objects.h"

typedef struct View View;

typedef struct {
    uint8_t r, g, b, a;
} Tint;

#define TINT_WHITE ((Tint){255, 255, 255, 255})
#define TINT_GOLD ((Tint){255, 204, 0, 255}) /* Of titles. */

/* A rectangle in world units, or in texture coordinates. */
typedef struct {
    float min_x, min_y, max_x, max_y;
} Area;
