#include "base/c_locale.h"

#include "base/memory.h"

#include <locale.h>

#if defined(_WIN32) /* Where there is no libreprise. */

void *c_locale_enter(void) {
    return NULL;
}

void c_locale_leave(void *before) {
    (void)before;
}

#else

void *c_locale_enter(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    if (!plain) {
        memory_exhausted();
    }
    return uselocale(plain);
}

void c_locale_leave(void *before) {
    freelocale(uselocale(before));
}

#endif
