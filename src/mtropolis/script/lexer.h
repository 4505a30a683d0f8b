/* Title source and the Miniscript in it, as tokens. After a failure a Source shows only its end, so
 * parsers need not check each step. Words are compared without regard to case. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/common.h"

enum { SOURCE_MAX_TOKENS = 8000000 };

typedef enum {
    SOURCE_END,
    SOURCE_BREAK, /* A line end or a semicolon. */
    SOURCE_WORD,
    SOURCE_NAME,   /* In single quotes. */
    SOURCE_STRING, /* In double quotes. */
    SOURCE_NUMBER,
    SOURCE_COLOR, /* #RRGGBB, in `number`. */
    SOURCE_SYMBOL,
} SourceTokenKind;

typedef struct {
    SourceTokenKind kind;
    uint32_t line;
    const char *text; /* Without quotes, and with escapes replaced. */
    double number;
} SourceToken;

typedef struct {
    const char *file;
    Arena *arena; /* Holds the tokens' texts, and whatever is parsed from them. */
    Error *error;
    bool has_failed;
    ARRAY(SourceToken) tokens;
    uint32_t next;
} Source;

/* Splits a file into tokens, whatever its encoding and line ends. Set the first three members. */
bool source_scan(Source *source, Bytes file);
void source_free(Source *source);

/* Whether `text` would be scanned as one word. */
bool source_is_word(const char *text);

const SourceToken *source_peek(const Source *source);
const SourceToken *source_peek_second(const Source *source);
const SourceToken *source_take(Source *source);

/* Whether the token is that word or symbol. */
bool source_token_is(const SourceToken *token, const char *text);
bool source_is_at(const Source *source, const char *text);

/* Takes the next token if it is that word or symbol. The second fails otherwise. */
bool source_accept(Source *source, const char *text);
void source_expect(Source *source, const char *text);

/* Whether a statement ends here: at a break, a closing brace or the end of the file. */
bool source_is_at_statement_end(const Source *source);

/* Skips empty statements; then false if a closing brace or the end of the file is next. */
bool source_find_statement(Source *source);

/* Each records the first failure: at `line`, and at the next token saying what it is instead. */
void source_fail(Source *source, uint32_t line, const char *pattern, ...) PRINTF_LIKE(3, 4);
void source_fail_expecting(Source *source, const char *expected);
