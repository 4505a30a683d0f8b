/* Translates JASS to Lua 5.3, as the game does with common.j and Blizzard.j for a Lua map.
 * Every statement stays on its line, so that Lua's errors name places in the JASS. Globals and
 * functions become Lua globals, and arrays are made by `__jarray(default)`. */
#pragma once

#include "base/buffer.h"
#include "jass/program.h"

/* Appends each source's Lua to the buffer of the same index. Gives the program's declarations,
 * without code, or NULL if an error was reported. */
JassProgram *jass_to_lua(const JassSource *sources, size_t count, const JassOptions *options,
                         Buffer *lua);
