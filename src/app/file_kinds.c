#include "app/file_kinds.h"

const FileKind *const FILE_KINDS[] = {
    &SAVE_FILE_KIND,
    &MAP_FILE_KIND,
    &TITLE_FILE_KIND,
    NULL,
};

bool is_unbuilt_title(const char *path) {
    return TITLE_FILE_KIND.recognise_source(path) && !TITLE_FILE_KIND.recognise(path) &&
           !MAP_FILE_KIND.recognise(path);
}
