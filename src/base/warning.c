#include "base/warning.h"

#include "base/text.h"

#include <stdio.h>

static void print_line(const char *prefix, const char *pattern, va_list arguments)
    PRINTF_LIKE(2, 0);

static void print_line(const char *prefix, const char *pattern, va_list arguments) {
    Buffer message = {0};
    buffer_vformat(&message, pattern, arguments);
    Buffer printable = {0};
    text_put_printable(&printable, buffer_text(&message), message.size);
    fprintf(stderr, "reprise: %s%s\n", prefix, buffer_text(&printable));
    buffer_free(&printable);
    buffer_free(&message);
}

void warning_print(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    print_line("warning: ", pattern, arguments);
    va_end(arguments);
}

void notice_print(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    print_line("", pattern, arguments);
    va_end(arguments);
}
