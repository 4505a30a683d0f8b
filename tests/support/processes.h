/* Programs that run beside a test. Every wait is bounded, and whatever still runs when the test
 * program ends is killed. */
#pragma once

#include "base/clock.h"
#include "support/test.h"

#include <sys/types.h>

typedef struct {
    pid_t id;
    const char *out, *err; /* The files that its output goes to. */
    const char *address;   /* Of a server. */
} Process;

/* `words` is NULL-ended, and the first is looked for on the PATH. */
Process *process_launch(const char *const *words);
#define LAUNCH(...) process_launch((const char *const[]){__VA_ARGS__, NULL})
#define LAUNCH_REPRISE(...) LAUNCH(build_path("reprise"), __VA_ARGS__)

void await_text(const char *path, const char *part);
const Outcome *process_await(Process *process);
const Outcome *process_signal(Process *process, int signal_number);
void pause_for(Time duration);
