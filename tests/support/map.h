/* Small JASS maps for tests, on the built-in data. */
#pragma once

#include "support/test.h"

/* Writes "case.j" and gives its path. `globals` and `functions` may be "". In the script,
 * Say(text) tells player 0, and At(seconds, function F) runs F later as a trigger's action. */
const char *write_script(const char *globals, const char *functions, const char *main_body);

/* The same, to another path such as "map/war3map.j". */
const char *write_script_to(const char *path, const char *globals, const char *functions,
                            const char *main_body);

/* A JASS function that takes and returns nothing. */
#define FUNCTION(name, body)                                                                       \
    "function " name " takes nothing returns nothing\n" body "\nendfunction\n"

/* What player 0 is told in a minute, a line for each text. The run must be clean. */
const char *said_by(const char *globals, const char *functions, const char *main_body);

/* The number of the first line of the file that holds `text`, and a line break. */
const char *line_of(const char *path, const char *text);
