/* The players' colours. */
#pragma once

#include <stdint.h>

enum { TEAM_COLOR_NEUTRAL = 24, TEAM_COLOR_COUNT };

/* 0xRRGGBB. A number that is not a colour counts as 0. */
uint32_t team_color_rgb(int color);
