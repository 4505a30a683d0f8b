#include "support/stage.h"

#include "base/text.h"

const char *stage_title_as(const char *path, const char *source) {
    char *text = arena_copy_text(test_arena(), source);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return build_title_as(path, text);
}

const char *stage_title(const char *source) {
    return stage_title_as("title.mpl", source);
}

const Outcome *run_title(const char *source, const char *commands) {
    const char *title = stage_title(source);
    return commands ? TRACE(title, "--do", commands) : TRACE(title, "--for", "10");
}

static const char *join_said(const char *lines) {
    const char *joined = "";
    for (const char *end = strchr(lines, '\n'); end; lines = end + 1, end = strchr(lines, '\n')) {
        if (text_starts_with(lines, "Say ")) {
            const char *value = lines + strlen("Say ");
            joined = format("%s%s%.*s", joined, joined[0] ? " | " : "", (int)(end - value), value);
        }
    }
    return joined;
}

const char *said(const Outcome *outcome) {
    return join_said(fields(outcome, "message", "name value"));
}

const char *said_when(const Outcome *outcome) {
    return join_said(fields(outcome, "message", "name t value"));
}

const Outcome *without_errors(const Outcome *outcome) {
    assert_string_equal(fields(outcome, "error", "message"), "");
    return outcome;
}
