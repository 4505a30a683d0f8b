#include "app/network/lab.h"

#include "base/buffer.h"
#include "base/text.h"

Process *await_listening(Process *server) {
    await_text(server->err, " seat");
    const char *address = strstr(read_text(server->err), "127.0.0.1:");
    server->address = arena_copy_span(test_arena(), address, strcspn(address, " "));
    return server;
}

const char *events_of(const Outcome *outcome, int player) {
    Buffer lines = {0};
    const char *wanted = format("\"player\":%d", player);
    for (const char *line = outcome->out; *line; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        const char *field = strstr(line, "\"player\":");
        if (field && field < line + length && text_starts_with(field, wanted) &&
            !text_is_digit(field[strlen(wanted)])) {
            buffer_put(&lines, line, length + 1);
        }
    }
    const char *kept = format("%s", buffer_text(&lines));
    buffer_free(&lines);
    return kept;
}
