#include "base/embedded.h"

#include "base/text.h"

const EmbeddedFile *embedded_find(const char *path) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        if (text_equal_folded(file->path, path)) {
            return file;
        }
    }
    return NULL;
}
