/* The `coverage` events of a run, added up over its levels and loads. A zeroed Coverage is empty.
 */
#pragma once

#include "base/array.h"
#include "base/json.h"

typedef struct {
    Json *scripts; /* A list: the first event for each script, with later counts added to it. */
    Arena arena;
} Coverage;

void coverage_add(Coverage *coverage, const Json *event);
void coverage_free(Coverage *coverage);

/* Appends each script's totals and the dialogue that was never reached, for a terminal. */
void coverage_write_summary(const Coverage *coverage, Buffer *out);

/* Appends a tracefile for lcov, genhtml and the services that read it. */
void coverage_write_lcov(const Coverage *coverage, Buffer *out);
