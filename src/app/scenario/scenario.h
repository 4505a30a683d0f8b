/* A scenario file: `open FILE [OPTION...]`, then commands and expectations, one a line. */
#pragma once

#include "app/arguments.h"
#include "base/buffer.h"
#include "base/clock.h"

typedef struct {
    const char *path;
    Error failure;  /* ERROR_NONE if it passed. */
    Buffer details; /* What happened instead. */
    char *opened;   /* The map or title, if it got that far. */
    Time wall_time;
} Scenario;

/* Runs it in its own folder, so that its paths are relative to it. `shared` holds the options of
 * `reprise test`, which come before the scenario's own. */
void scenario_run(Scenario *scenario, const Arguments *shared);
void scenario_free(Scenario *scenario);

/* Appends the results as JUnit XML. */
void scenarios_write_junit(Buffer *out, const Scenario *scenarios, uint32_t count);
