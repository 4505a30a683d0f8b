/* Walks the lines of a text that may end them with LF, CR LF or a lone CR. */
#pragma once

#include "base/text.h"

/* A piece of a longer text. */
typedef struct {
    const char *start, *end;
} TextSpan;

typedef struct {
    TextSpan rest;
    uint32_t number; /* Of the line last taken. */
} Lines;

static inline Lines lines_of(Bytes text) {
    const char *start = text.data ? (const char *)text.data : "";
    return (Lines){{start, start + text.size}, 0};
}

/* The next line, without its end. */
bool lines_next(Lines *lines, TextSpan *line);

TextSpan span_trim(TextSpan span);
bool span_starts_with(TextSpan span, const char *prefix);

static inline size_t span_length(TextSpan span) {
    return (size_t)(span.end - span.start);
}
