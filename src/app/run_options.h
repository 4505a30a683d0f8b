/* The options that every subcommand that runs something shares. */
#pragma once

#include "app/arguments.h"
#include "runtime/runtime.h"

extern const Option DATA_OPTIONS[]; /* --data, the edition, --set, --locale, --chapter */
extern const Option GAME_OPTIONS[]; /* Players, seed, size, user folder, --do, --trace, --strict */

/* Fills all but the path and the trace. Free with run_options_free, also after a failure. */
bool run_options_read(const Arguments *arguments, RuntimeOptions *options, Error *error);
void run_options_free(RuntimeOptions *options);

void run_options_print_settings(void);
