#include "app/file_kinds.h"

const FileKind *const FILE_KINDS[] = {
    &MAP_FILE_KIND,
    &TITLE_FILE_KIND,
    NULL,
};
