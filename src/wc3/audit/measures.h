/* The `profile` and `coverage` events (docs/profiling.md), for a run with the setting `measure`. */
#pragma once

#include "wc3/server/server.h"

/* Emits what the seats have counted, if they were counting. The profile is the first seat's; a line
 * counts as run if any seat ran it. */
void audit_emit_measures(const Server *server);
