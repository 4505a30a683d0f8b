/* A runtime's options with the memory behind them: where a level came from, and how. */
#pragma once

#include "runtime/runtime.h"

typedef struct {
    RuntimeOptions options;
    TextTable texts; /* Owns every text in `options` but the settings. */
} Origin;

/* A deep copy. */
Origin *origin_create(const RuntimeOptions *options);

/* Describes what a save remembers. Paths are saved absolute, so that it opens from anywhere. */
void origin_sync(Sync *sync, Origin *origin);

void origin_destroy(Origin *origin);
