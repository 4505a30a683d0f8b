/* Single lines on standard error. A stranger's text in them cannot drive the terminal. */
#pragma once

#include "base/error.h"

/* "reprise: warning: ...", for a fault that a run survives, such as a picture that does not decode.
 */
void warning_print(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* "reprise: ...", for news, such as a player's joining. */
void notice_print(const char *pattern, ...) PRINTF_LIKE(1, 2);
