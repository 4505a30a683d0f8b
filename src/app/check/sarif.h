/* Errors and findings as SARIF 2.1.0, which code hosts show beside the lines that they concern. */
#pragma once

#include "base/json.h"

/* `events` is a list of `error` and `finding` events. */
void sarif_write(Buffer *out, const Json *events);
