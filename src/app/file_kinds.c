#include "app/file_kinds.h"

const FileKind *const FILE_KINDS[] = {
    &SAVE_FILE_KIND,
    &MAP_FILE_KIND,
    &TITLE_FILE_KIND,
    NULL,
};
