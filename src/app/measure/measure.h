/* `run --profile` and `run --coverage`: they listen to a run, and report when it has closed. */
#pragma once

#include "app/measure/call_tree.h"
#include "app/measure/coverage.h"
#include "app/run.h"

extern const Option MEASURE_OPTIONS[];

/* A zeroed Measuring does nothing. */
typedef struct {
    const Arguments *arguments; /* NULL unless one of the options was given. */
    bool has_heard;
    CallTree calls;
    Coverage coverage;
} Measuring;

/* Between run_prepare and run_open. `measuring` must not move afterwards. */
void measuring_start(Measuring *measuring, const Arguments *arguments, Run *run);

/* After run_close, with its exit status: prints and writes the reports, and frees everything.
 * Gives the final status. */
int measuring_finish(Measuring *measuring, int status);
