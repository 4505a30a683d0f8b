/* JASS and Lua write a call, a function's heading and a string nearly alike, so one scan serves
 * both. */
#include "wc3/audit/dialogue_lines.h"

#include "base/table.h"
#include "base/text.h"

static const char *const SPEAKING_NATIVES[] = {
    "SetCinematicScene", "DisplayTextToPlayer", "DisplayTimedTextToPlayer",
    "DisplayTimedTextFromPlayer", "BlzDisplayChatMessage"};

typedef struct {
    const char *start;
    size_t size;
} Word;

typedef struct {
    const char *at, *end;
    uint32_t line;
    Arena *arena;
    TextTable speakers;
    DialogueLines *found; /* NULL in Blizzard.j. */

    Word function;         /* The latest that has a name. */
    uint32_t heading_line; /* Where its parameters are. */
    TextTable parameters;  /* For each name, the latest heading that had it. */

    uint32_t depth; /* Of brackets, within the call of a speaker; 0 outside one. */
    uint32_t call_line;
    TextArray literals;
} Scan;

static bool word_is(Word word, const char *text) {
    return word.size == strlen(text) && memcmp(word.start, text, word.size) == 0;
}

static Word read_word(Scan *scan) {
    const char *start = scan->at;
    while (text_is_letter(*scan->at) || text_is_digit(*scan->at) || *scan->at == '_') {
        scan->at++;
    }
    Word word = {start, (size_t)(scan->at - start)};
    scan->at += strspn(scan->at, " \t");
    return word;
}

static void count_line_end(Scan *scan) {
    scan->line += *scan->at == '\n' || (*scan->at == '\r' && scan->at[1] != '\n');
}

/* Only double quotes count: single ones hold rawcodes. */
static void read_quoted(Scan *scan) {
    char quote = *scan->at++;
    const char *start = scan->at;
    for (bool is_escaped = false; scan->at < scan->end && (is_escaped || *scan->at != quote);
         scan->at++) {
        is_escaped = !is_escaped && *scan->at == '\\';
        count_line_end(scan);
    }
    if (quote == '"' && scan->depth > 0 && scan->at > start) {
        ARRAY_PUSH(&scan->literals,
                   arena_copy_span(scan->arena, start, (size_t)(scan->at - start)));
    }
    scan->at += scan->at < scan->end;
}

static void read_heading(Scan *scan) {
    Word name = read_word(scan);
    bool is_declaration = text_starts_with(scan->at, "takes") || *scan->at == '(';
    if (name.size == 0 || !is_declaration) {
        return;
    }
    bool is_lua = *scan->at == '(';
    scan->function = name;
    scan->heading_line = scan->line;
    scan->depth = 0;
    for (Word previous = {0}; !strchr(")\r\n", *scan->at);) {
        Word word = read_word(scan);
        if (word.size == 0) {
            scan->at += scan->at == word.start;
        } else if (is_lua || word_is(previous, "string")) {
            text_table_add_span(&scan->parameters, word.start, word.size)->value = scan->line;
        }
        previous = word;
    }
}

static void read_name(Scan *scan) {
    Word word = read_word(scan);
    if (word_is(word, "function")) {
        read_heading(scan);
    } else if (scan->depth > 0) {
        const TextEntry *parameter = text_table_find_span(&scan->parameters, word.start, word.size);
        if (parameter && parameter->value == scan->heading_line) {
            text_table_add_span(&scan->speakers, scan->function.start, scan->function.size);
        }
    } else if (*scan->at == '(' && text_table_find_span(&scan->speakers, word.start, word.size)) {
        scan->at++;
        scan->depth = 1;
        scan->call_line = scan->line;
        scan->literals.count = 0;
    }
}

static void close_bracket(Scan *scan) {
    if (--scan->depth == 0 && scan->found && scan->literals.count > 0) {
        TextArray kept = {arena_copy(scan->arena, (void *)scan->literals.items,
                                     scan->literals.count * sizeof(char *)),
                          scan->literals.count};
        ARRAY_PUSH(scan->found, ((DialogueLine){scan->call_line, kept}));
    }
}

static void skip_through(Scan *scan, const char *closer) {
    for (; scan->at < scan->end && !text_starts_with(scan->at, closer); scan->at++) {
        count_line_end(scan);
    }
}

static void scan_source(Scan *scan, const ScriptSource *source, const char *comment) {
    scan->at = (const char *)source->text.data;
    scan->end = scan->at + source->text.size;
    scan->line = 1;
    scan->depth = 0;
    scan->heading_line = 0;
    text_table_free(&scan->parameters);
    while (scan->at < scan->end) {
        char letter = *scan->at;
        if (text_is_letter(letter) || letter == '_') {
            read_name(scan);
        } else if (letter == '"' || letter == '\'') {
            read_quoted(scan);
        } else if (letter == comment[0] && scan->at[1] == comment[1]) {
            skip_through(scan, text_starts_with(scan->at, "--[[") ? "]]" : "\n");
        } else if (letter == '[' && scan->at[1] == '[') {
            skip_through(scan, "]]");
        } else {
            scan->depth += scan->depth > 0 && letter == '(';
            if (scan->depth > 0 && letter == ')') {
                close_bracket(scan);
            }
            count_line_end(scan);
            scan->at++;
        }
    }
}

void dialogue_lines_find(const Content *content, Arena *arena, DialogueLines *lines) {
    Scan scan = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(SPEAKING_NATIVES); i++) {
        text_table_add(&scan.speakers, SPEAKING_NATIVES[i]);
    }
    if (content_script(content, SCRIPT_BLIZZARD)->text.data) {
        scan_source(&scan, content_script(content, SCRIPT_BLIZZARD), "//");
    }
    scan.found = lines;
    scan_source(&scan, content_script(content, SCRIPT_MAP),
                content_language(content) == SCRIPT_LUA ? "--" : "//");
    text_table_free(&scan.speakers);
    text_table_free(&scan.parameters);
    ARRAY_FREE(&scan.literals);
}
