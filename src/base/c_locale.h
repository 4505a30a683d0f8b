/* We read and print numbers through the C library, which follows the locale. The program never sets
 * one, but the host of libreprise may have, with a decimal comma. */
#pragma once

/* Puts this thread in the "C" locale. Give the result to c_locale_leave. */
void *c_locale_enter(void);
void c_locale_leave(void *before);
