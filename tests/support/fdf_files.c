#include "support/fdf_files.h"

#include "support/test.h"

#include <unistd.h>

static bool read_from_folder(const void *context, const char *path, Arena *arena, Bytes *bytes,
                             const char **shown_name) {
    (void)context;
    (void)arena;
    if (access(path, R_OK) != 0) {
        return false;
    }
    *bytes = read_bytes(path);
    *shown_name = path;
    return true;
}

FdfLibrary *library_of_folder(void) {
    return fdf_library_create(NULL, read_from_folder, NULL);
}

const char *library_faults(const FdfLibrary *library) {
    const char *lines = "";
    ARRAY_EACH(FdfFault, fault, &library->faults) {
        lines = format("%s%s:%u: %s\n", lines, fault->file, fault->line, fault->message);
    }
    return lines;
}
