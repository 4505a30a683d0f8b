/* The window's console: a line to type a command in, under what earlier ones said. A zeroed
 * console is closed and empty. */
#pragma once

#include "app/play/display.h"
#include "base/array.h"
#include "base/buffer.h"

typedef enum { LINE_TYPED, LINE_REPLY, LINE_ERROR } LineKind;

typedef struct {
    char *text;
    LineKind kind;
} ConsoleLine;

typedef struct {
    bool is_open;
    ARRAY(ConsoleLine) lines;
    uint32_t scrolled; /* Lines hidden below. */
    ARRAY(char *) history;
    uint32_t recalled; /* How far back in the history the typed line came from. */
    Buffer typed;
} Console;

/* Adds each line of the text. */
void console_print(Console *console, LineKind kind, const char *text);

/* Edits the typed line. When the input enters it, gives the line, which the console keeps. */
const char *console_take_input(Console *console, const Input *input);
void console_draw(const Console *console, Display *display);
void console_free(Console *console);
