/* Turns bytecode back into Miniscript that compiles to the same effect. */
#pragma once

#include "mtropolis/script/syntax.h"

/* Appends the modifier's program as lines indented to `depth`. Bytecode that no statements give is
 * listed one instruction to a line. */
void mini_decompile_script(Buffer *out, Symbols *symbols, const DataObject *modifier,
                           uint32_t depth);

/* Appends the program as one expression; or nothing, returning false, if it is not one. */
bool mini_decompile_condition(Buffer *out, Symbols *symbols, const DataObject *modifier);
