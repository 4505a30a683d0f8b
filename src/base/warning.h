/* For faults of presentation that a run survives, such as a picture that does not decode. */
#pragma once

#include "base/error.h"

/* Prints "reprise: warning: ..." as one line on standard error, with control characters defused. */
void warning_print(const char *pattern, ...) PRINTF_LIKE(1, 2);
