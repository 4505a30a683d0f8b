/* --watch: does a job again whenever its files change. */
#pragma once

#include "app/arguments.h"

extern const Option WATCH_OPTIONS[];

/* `also` is where a job names the other files or folders that it read; it owns the texts. */
typedef int WatchedJob(const Arguments *arguments, TextArray *also);

/* Without --watch, runs the job once and gives its status. With it, never returns: the job runs
 * again after each change to the arguments' files, or to those that it named. */
int watch_or_run(const Arguments *arguments, WatchedJob *job);

/* For a job: names one more path. */
void watch_also(TextArray *also, const char *path);
