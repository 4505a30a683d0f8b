/* For targets that run content. They start in the repository's root, as tools/fuzz does. */
#pragma once

#include "app/file_kinds.h"
#include "app/run.h"
#include "files/disk.h"

#include <stdlib.h>
#include <unistd.h>

#define EXAMPLE_MAP "examples/lantern-gate.w3x"

/* A file of this process's own, in the fuzz build. */
static inline const char *scratch_path(Arena *arena, const char *name) {
    disk_make_folders("build/fuzz/scratch", NULL);
    return arena_format(arena, "build/fuzz/scratch/%ld-%s", (long)getpid(), name);
}

static inline const char *example_title(Arena *arena) {
    const char *path = scratch_path(arena, "lantern.mpl");
    if (disk_info(path).kind == DISK_ABSENT &&
        !TITLE_FILE_KIND.build("examples/lantern", path, &(Error){0})) {
        abort();
    }
    return path;
}

/* A run that prints nothing. Close it whether or not it then opens. */
static inline void prepare_quiet_run(Run *run) {
    run_prepare(run, &(Arguments){0}, &(Error){0});
    run->has_transcript = false;
    run->is_quiet = true;
}

/* Unlike disk_write, it does not wait for the disk. */
static inline void write_scratch(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0) {
        abort();
    }
}
