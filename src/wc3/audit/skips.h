/* `check --skips`: presses Escape at each wait of each cinematic, and compares how the game is left
 * with how the unskipped cinematic leaves it. */
#pragma once

#include "wc3/server/server.h"

typedef struct {
    uint32_t cinematics, presses;
} SkipCounts;

/* Covers the cinematics that the map reaches by itself within `duration`. A difference is a
 * `stuck_after_skip` finding on the options' trace. */
bool skips_check(const ServerOptions *options, Time duration, SkipCounts *counts, Error *error);
