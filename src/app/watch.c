#include "app/watch.h"

#include "base/hash.h"
#include "base/memory.h"
#include "files/folder.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { POLL_NANOSECONDS = 200 * 1000 * 1000 };

const Option WATCH_OPTIONS[] = {
    {"--watch", NULL, "Stay, and do it again whenever a file changes"},
    {0},
};

void watch_also(TextArray *also, const char *path) {
    ARRAY_PUSH(also, memory_copy_text(path));
}

static uint64_t fingerprint_file(uint64_t hash, const char *path) {
    DiskInfo info = disk_info(path);
    return hash_mix(hash_mix(hash_bytes(hash, path, strlen(path)), info.size),
                    (uint64_t)info.changed_ns);
}

/* A folder's hidden files do not count: version control and editors keep their own state there. */
static uint64_t fingerprint_path(uint64_t hash, const char *path) {
    if (disk_info(path).kind != DISK_FOLDER) {
        return fingerprint_file(hash, path);
    }
    Arena arena = {0};
    TextArray names = {0};
    Folder *folder = folder_open(path);
    folder_list(folder, &arena, &names);
    folder_close(folder);
    ARRAY_EACH(const char *, name, &names) {
        hash = fingerprint_file(hash, path_join(&arena, path, *name));
    }
    ARRAY_FREE(&names);
    arena_free(&arena);
    return hash;
}

static uint64_t fingerprint(const TextArray *files, const TextArray *also) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < files->count + also->count; i++) {
        hash = fingerprint_path(hash,
                                i < files->count ? files->items[i] : also->items[i - files->count]);
    }
    return hash;
}

/* An editor takes a while to save a map, so a change counts once it has held for one more look. */
static void wait_for_change(const TextArray *files, const TextArray *also) {
    uint64_t seen = fingerprint(files, also);
    fflush(stdout);
    fputs("Watching for changes; Ctrl+C stops.\n", stderr);
    for (uint64_t before = 0, now = seen; now == seen || now != before;
         now = fingerprint(files, also)) {
        before = now;
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
}

int watch_or_run(const Arguments *arguments, WatchedJob *job) {
    for (bool is_watching = arguments_have(arguments, "--watch");;) {
        TextArray also = {0};
        int status = job(arguments, &also);
        if (is_watching) {
            wait_for_change(&arguments->files, &also);
        }
        ARRAY_EACH(const char *, path, &also) {
            free((char *)*path);
        }
        ARRAY_FREE(&also);
        if (!is_watching) {
            return status;
        }
    }
}
