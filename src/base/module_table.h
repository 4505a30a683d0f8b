/* What a module and the program share. A module is a thin shared object around heavy libraries. It
 * calls nothing in the program, and exports one constant table of functions. */
#pragma once

#include <stdio.h>

/* Names the table in a module's source: `MODULE_TABLE(PictureCodecs) = {...};` */
#define MODULE_TABLE(Type)                                                                         \
    __attribute__((visibility("default"))) extern const Type reprise_module;                       \
    const Type reprise_module

enum { REASON_BYTES = 256 };

/* Why a module's function failed, in the library's words. The caller adds the file's name. */
typedef struct {
    char text[REASON_BYTES];
} Reason;

static inline void reason_set(Reason *reason, const char *text) {
    snprintf(reason->text, sizeof reason->text, "%s", text != NULL ? text : "unknown failure");
}
