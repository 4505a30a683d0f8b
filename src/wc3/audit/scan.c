/* A rough reading of a script that tells names and strings from comments, and nothing more. */
#include "base/text.h"
#include "wc3/audit/audit.h"

typedef struct {
    const char *at, *end;
    uint32_t line;
    bool is_lua;
} Scanner;

static char step(Scanner *scanner) {
    char letter = *scanner->at++;
    scanner->line += letter == '\n' || (letter == '\r' && *scanner->at != '\n');
    return letter;
}

static void scan_quoted(Audit *audit, Scanner *scanner) {
    uint32_t line = scanner->line;
    char quote = step(scanner);
    Buffer text = {0};
    while (scanner->at < scanner->end && *scanner->at != quote) {
        char letter = step(scanner);
        if (letter == '\\' && scanner->at < scanner->end) {
            letter = step(scanner);
            letter = (char)(letter == 'n' ? '\n' : letter);
        }
        buffer_put_char(&text, letter);
    }
    scanner->at += scanner->at < scanner->end;
    if (quote == '"' || scanner->is_lua) { /* In JASS the other quote makes a rawcode. */
        ARRAY_PUSH(&audit->literals,
                   ((Literal){arena_copy_text(&audit->arena, buffer_text(&text)), line}));
    }
    buffer_free(&text);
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

static void scan_name(Audit *audit, Scanner *scanner) {
    const char *start = scanner->at;
    while (text_is_letter(*scanner->at) || text_is_digit(*scanner->at) || *scanner->at == '_') {
        scanner->at++;
    }
    TextEntry *entry = text_table_add_span(&audit->mentions, start, (size_t)(scanner->at - start));
    entry->value = entry->value ? entry->value : scanner->line;
}

void audit_scan_script(Audit *audit) {
    Bytes text = content_script(audit->content, SCRIPT_MAP)->text;
    Scanner scanner = {(const char *)text.data, (const char *)text.data + text.size, 1,
                       content_language(audit->content) == SCRIPT_LUA};
    char comment = scanner.is_lua ? '-' : '/';
    while (scanner.at < scanner.end) {
        if (scanner.at[0] == comment && scanner.at[1] == comment) {
            scanner.at += 2;
            if (!skip_long_bracket(&scanner)) {
                scanner.at += strcspn(scanner.at, "\r\n");
            }
        } else if (*scanner.at == '"' || *scanner.at == '\'') {
            scan_quoted(audit, &scanner);
        } else if (text_is_letter(*scanner.at) || *scanner.at == '_') {
            scan_name(audit, &scanner);
        } else if (!skip_long_bracket(&scanner)) {
            step(&scanner);
        }
    }
}
