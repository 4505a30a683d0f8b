/* Title source. Whatever compiles must also be read back whole. */
#include "fuzz.h"

#include "mtropolis/author/build.h"
#include "mtropolis/author/inspect.h"

#include <stdlib.h>

FUZZ(input) {
    TitleBuild build = {
        .path = "fuzz.title", .platform = PLATFORM_AS_WRITTEN, .media_limit = 1 << 20};
    if (title_build_compile(&build, input, NULL) && build.segments.count == 1) {
        Bytes bytes = buffer_bytes(&build.segments.items[0]);
        TitleFile *title = title_file_open_memory("fuzz", bytes.data, bytes.size, NULL);
        Buffer text = {0};
        if (!title || !title_inspect_text(title, &text, NULL)) {
            abort();
        }
        buffer_free(&text);
        title_file_close(title);
    }
    title_build_free(&build);
}
