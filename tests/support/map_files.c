#include "support/map_files.h"

#include "base/buffer.h"

#include <string.h>

static Bytes keep(Buffer *buffer) {
    Bytes bytes = {(uint8_t *)arena_copy_span(test_arena(), buffer_text(buffer), buffer->size),
                   buffer->size};
    buffer_free(buffer);
    return bytes;
}

Bytes packed_fields(const char *layout, ...) {
    Buffer out = {0};
    va_list arguments;
    va_start(arguments, layout);
    for (; *layout; layout++) {
        if (*layout == 'i' || *layout == '0') {
            buffer_put_u32(&out, *layout == 'i' ? (uint32_t)va_arg(arguments, int) : 0);
        } else if (*layout == 'b') {
            buffer_put_u8(&out, (uint8_t)va_arg(arguments, int));
        } else if (*layout == 'f') {
            buffer_put_f32(&out, (float)va_arg(arguments, double));
        } else if (*layout == 's' || *layout == 'r') {
            const char *text = va_arg(arguments, const char *);
            buffer_put(&out, text, strlen(text) + (*layout == 's'));
        }
    }
    va_end(arguments);
    return keep(&out);
}

Bytes joined_bytes(Bytes first, Bytes second) {
    Buffer out = {0};
    buffer_put(&out, first.data, first.size);
    buffer_put(&out, second.data, second.size);
    return keep(&out);
}

void write_packed(const char *path, Bytes bytes) {
    write_bytes(path, bytes.data, bytes.size);
}

Bytes map_info_bytes(const char *name, int flags) {
    Bytes heading =
        packed_fields("i00 ssss 00000000 0000 00 ib", 25, name, "Ada", "", "", flags, 'L');
    Bytes screens = packed_fields("0ssss 0ssss 00000 0 sb0", "", "", "", "", "", "", "", "", "", 0);
    Bytes lobby = packed_fields("i 0ii0s0000 i 0is", 1, 1, 2, "Host", 1, 1, "Allies");
    return joined_bytes(joined_bytes(heading, screens), lobby);
}

Bytes campaign_bytes(const char *first, const char *second) {
    Bytes heading = packed_fields("i00 ssss 00ss0s 000000", 1, "Saga", "", "", "", "", "", "");
    return joined_bytes(heading, packed_fields("i isss i ssss", 1, 1, "One", "Dawn", first, 2, "",
                                               second, "", first));
}
