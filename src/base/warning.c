#include "base/warning.h"

#include "base/text.h"

#include <stdio.h>

void warning_print(const char *pattern, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, pattern);
    buffer_vformat(&message, pattern, arguments);
    va_end(arguments);
    Buffer printable = {0};
    text_put_printable(&printable, buffer_text(&message), message.size);
    fprintf(stderr, "reprise: warning: %s\n", buffer_text(&printable));
    buffer_free(&printable);
    buffer_free(&message);
}
