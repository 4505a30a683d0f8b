#include "app/check/accepted.h"

#include "base/text.h"
#include "files/disk.h"

enum { LARGEST_LIST_BYTES = 16 << 20 };

bool accepted_read(Accepted *accepted, const char *path, Error *error) {
    Buffer file = {0};
    Buffer text = {0};
    bool is_read = disk_read(path, LARGEST_LIST_BYTES, &file, error);
    text_decode(buffer_bytes(&file), &text);
    for (const char *line = buffer_text(&text); *(line += strspn(line, " \t\r\n"));
         line += strcspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        while (text_is_space(line[length - 1]) && length > 1) {
            length--;
        }
        if (*line != '#') {
            ARRAY_PUSH(&accepted->lines, arena_copy_span(&accepted->arena, line, length));
        }
    }
    buffer_free(&file);
    buffer_free(&text);
    return is_read;
}

static void put_message(Buffer *out, const Json *finding) {
    const char *message = json_get_text(finding, "message");
    text_put_printable(out, message, strlen(message));
}

bool accepted_covers(const Accepted *accepted, const Json *finding) {
    const char *kind = json_get_text(finding, "kind");
    Buffer message = {0};
    bool is_covered = false;
    put_message(&message, finding);
    ARRAY_EACH(const char *, line, &accepted->lines) {
        const char *rest = *line + strcspn(*line, " \t");
        is_covered |= (size_t)(rest - *line) == strlen(kind) &&
                      text_starts_with_folded(*line, kind) &&
                      strstr(buffer_text(&message), rest + strspn(rest, " \t"));
    }
    buffer_free(&message);
    return is_covered;
}

void accepted_put_line(Buffer *out, const Json *finding) {
    buffer_format(out, "%s ", json_get_text(finding, "kind"));
    put_message(out, finding);
    buffer_put_char(out, '\n');
}

void accepted_free(Accepted *accepted) {
    ARRAY_FREE(&accepted->lines);
    arena_free(&accepted->arena);
}
