/* Compiles Miniscript. The language is described in docs/title-source.md. */
#pragma once

#include "mtropolis/script/syntax.h"

enum { MINI_MAX_NESTING = 200 };

/* Both fill in `modifier->program` from the source's arena, finding names from where it lies.
 * The first reads statements up to a closing brace; the second reads one expression. */
void mini_compile_script(Source *source, Symbols *symbols, DataObject *modifier);
void mini_compile_condition(Source *source, Symbols *symbols, DataObject *modifier);
