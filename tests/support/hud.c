#include "support/hud.h"

#include "base/buffer.h"

#include <string.h>

const char *hud_field(const Outcome *run, int index, const char *field) {
    const char *line = fields(run, "hud", field);
    for (; index > 0; index--) {
        line += strcspn(line, "\n") + (*line != '\0');
    }
    assert_true(*line);
    return format("%.*s", (int)strcspn(line, "\n"), line);
}

const char *hud_frames(const Outcome *run, int index, const char *part) {
    const char *found = "";
    const char *start = "{\"name\":";
    for (const char *at = strstr(hud_field(run, index, "frames"), start), *next; at; at = next) {
        next = strstr(at + 1, start);
        const char *frame = format("%.*s", (int)(next ? (size_t)(next - at) : strlen(at)) - 1, at);
        found = strstr(frame, part) ? format("%s%s\n", found, frame) : found;
    }
    return found;
}

const char *hud_frame(const Outcome *run, int index, const char *name) {
    return hud_frames(run, index, format("\"name\":\"%s\"", name));
}

const char *hud_layer(const Outcome *run, int index, const char *layer) {
    return hud_frames(run, index, format("\"layer\":\"%s\"", layer));
}

void write_flat_picture(const char *path, uint32_t rgb) {
    Buffer file = {0};
    buffer_put(&file, (const uint8_t[]){0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 8, 0, 32, 8}, 18);
    for (int i = 0; i < 64; i++) {
        buffer_put_u32(&file, 0xFF000000 | rgb);
    }
    write_bytes(path, file.data, file.size);
    buffer_free(&file);
}
