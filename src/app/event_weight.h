/* A run can emit events for ever, so whatever keeps them weighs them against a limit of its own. */
#pragma once

#include "base/json.h"

/* About how many bytes a copy of the event takes. */
size_t event_weight(const Json *event);
