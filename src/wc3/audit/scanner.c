#include "wc3/audit/scanner.h"

#include "base/text.h"

Scanner scanner_of(const ScriptSource *source, ScriptLanguage language) {
    const char *text = text_or_empty((const char *)source->text.data);
    return (Scanner){text, text + source->text.size, 1, language == SCRIPT_LUA};
}

static char step(Scanner *scanner) {
    char letter = *scanner->at++;
    scanner->line += letter == '\n' || (letter == '\r' && *scanner->at != '\n');
    return letter;
}

/* Steps over Lua's [==[ ... ]==], if one opens here. */
static bool skip_long_bracket(Scanner *scanner) {
    size_t level = *scanner->at == '[' ? strspn(scanner->at + 1, "=") : 0;
    if (!scanner->is_lua || *scanner->at != '[' || scanner->at[level + 1] != '[') {
        return false;
    }
    while (scanner->at < scanner->end) {
        if (step(scanner) == ']' && strspn(scanner->at, "=") == level &&
            scanner->at[level] == ']') {
            scanner->at += level + 1;
            break;
        }
    }
    return true;
}

/* In JASS only a line feed ends a comment. */
static bool skip_comment(Scanner *scanner) {
    char mark = scanner->is_lua ? '-' : '/';
    if (scanner->at[0] != mark || scanner->at[1] != mark) {
        return false;
    }
    scanner->at += 2;
    if (!skip_long_bracket(scanner)) {
        while (scanner->at < scanner->end && *scanner->at != '\n' &&
               !(scanner->is_lua && *scanner->at == '\r')) {
            scanner->at++;
        }
    }
    return true;
}

static void read_quoted(Scanner *scanner, Piece *piece) {
    piece->text = scanner->at;
    for (bool is_escaped = false;
         scanner->at < scanner->end && (is_escaped || *scanner->at != piece->first);) {
        is_escaped = step(scanner) == '\\' && !is_escaped;
    }
    piece->size = (size_t)(scanner->at - piece->text);
    scanner->at += scanner->at < scanner->end;
}

Piece scanner_next(Scanner *scanner) {
    while (scanner->at < scanner->end) {
        if (skip_comment(scanner) || skip_long_bracket(scanner)) {
            continue;
        }
        Piece piece = {PIECE_SIGN, *scanner->at, scanner->at, 1, scanner->line};
        step(scanner);
        if (piece.first == '"' || piece.first == '\'') {
            piece.kind = PIECE_QUOTED;
            read_quoted(scanner, &piece);
        } else if (text_is_letter(piece.first) || piece.first == '_') {
            piece.kind = PIECE_NAME;
            for (;
                 text_is_letter(*scanner->at) || text_is_digit(*scanner->at) || *scanner->at == '_';
                 scanner->at++) {
                piece.size++;
            }
        }
        if (!text_is_space(piece.first)) {
            return piece;
        }
    }
    return (Piece){PIECE_END};
}

bool piece_is_name(Piece piece, const char *name) {
    return piece.kind == PIECE_NAME && piece.size == strlen(name) &&
           memcmp(piece.text, name, piece.size) == 0;
}

bool piece_is_sign(Piece piece, char sign) {
    return piece.kind == PIECE_SIGN && piece.first == sign;
}
