/* A rough reading of a script in either language, which tells names and strings from comments and
 * nothing more. So it also reads a script that does not compile. */
#pragma once

#include "wc3/world/content.h"

typedef enum { PIECE_END, PIECE_NAME, PIECE_QUOTED, PIECE_SIGN } PieceKind;

typedef struct {
    PieceKind kind;
    char first;       /* The sign, or the quote. */
    const char *text; /* In the script, as written but without quotes; not terminated. */
    size_t size;
    uint32_t line; /* Where it starts. */
} Piece;

/* To look ahead, read from a copy. */
typedef struct {
    const char *at, *end;
    uint32_t line;
    bool is_lua;
} Scanner;

Scanner scanner_of(const ScriptSource *source, ScriptLanguage language);

/* Skips spaces, comments and Lua's long strings. A digit is a sign. */
Piece scanner_next(Scanner *scanner);

bool piece_is_name(Piece piece, const char *name);
bool piece_is_sign(Piece piece, char sign);
