#include "files/disk.h"

#include "base/memory.h"
#include "base/text.h"
#include "files/system_calls.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, LONGEST_QUOTED_PATH = ERROR_MESSAGE_BYTES * 3 / 4 };

struct DiskFile {
    int descriptor;
    uint64_t size;
    char *path;
};

/* A long path is cut, so that the cause still fits. */
static bool fail(Error *error, const char *path) {
    return error_set(error, "%.*s: %s", LONGEST_QUOTED_PATH, path, strerror(errno));
}

DiskInfo disk_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (DiskInfo){.kind = DISK_ABSENT};
    }
    DiskKind kind = S_ISDIR(status.st_mode) ? DISK_FOLDER : DISK_OTHER;
    return (DiskInfo){.kind = S_ISREG(status.st_mode) ? DISK_FILE : kind,
                      .size = (uint64_t)status.st_size,
                      .changed_ns = system_changed_ns(&status)};
}

DiskFile *disk_open(const char *path, Error *error) {
    DiskInfo info = disk_info(path);
    if (info.kind == DISK_FOLDER || info.kind == DISK_OTHER) {
        error_set(error, "%s: not a regular file", path); /* Opening a pipe would wait for ever. */
        return NULL;
    }
    int descriptor = system_open(path, O_RDONLY);
    if (descriptor < 0) {
        fail(error, path);
        return NULL;
    }
    DiskFile *file = NEW(DiskFile);
    *file = (DiskFile){descriptor, info.size, memory_copy_text(path)};
    return file;
}

uint64_t disk_size(const DiskFile *file) {
    return file->size;
}

bool disk_read_at(DiskFile *file, uint64_t offset, void *into, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t got =
            system_read_at(file->descriptor, (char *)into + done, size - done, offset + done);
        if (got == 0) {
            return error_set(error, "%s: the file ends early at offset %llu", file->path,
                             (unsigned long long)offset + done);
        }
        if (got < 0 && errno != EINTR) {
            return fail(error, file->path);
        }
        done += (size_t)MAX(got, 0);
    }
    return true;
}

void disk_close(DiskFile *file) {
    if (file) {
        close(file->descriptor);
        free(file->path);
        free(file);
    }
}

bool disk_read(const char *path, size_t limit, Buffer *out, Error *error) {
    DiskFile *file = disk_open(path, error);
    if (!file) {
        return false;
    }
    size_t before = out->size;
    bool is_read = file->size <= limit
                       ? disk_read_at(file, 0, buffer_extend(out, file->size), file->size, error)
                       : error_set(error, "%s: larger than the limit of %zu bytes", path, limit);
    if (!is_read) {
        buffer_truncate(out, before);
    }
    disk_close(file);
    return is_read;
}

static bool write_all(int descriptor, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t wrote =
            write(descriptor, bytes.data + done, (unsigned)MIN(bytes.size - done, INT32_MAX));
        if (wrote < 0 && errno != EINTR) {
            return false;
        }
        done += (size_t)MAX(wrote, 0);
    }
    return true;
}

static bool write_file(const char *path, Bytes bytes, bool is_synced) {
    int descriptor = system_open(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (descriptor < 0) {
        return false;
    }
    bool is_written = write_all(descriptor, bytes) && (!is_synced || system_sync(descriptor));
    return close(descriptor) == 0 && is_written;
}

static bool write_beside(const char *path, Bytes bytes, bool is_precious, Error *error) {
    DiskKind kind = disk_info(path).kind;
    if (kind == DISK_OTHER) { /* A device or pipe is written to, never replaced. */
        return write_file(path, bytes, false) || fail(error, path);
    }
    Arena arena = {0};
    const char *target = disk_absolute(&arena, path);
    const char *temporary = arena_format(&arena, "%s.%ld.part", target, (long)getpid());
    bool is_written = write_file(temporary, bytes, is_precious || kind == DISK_FILE) &&
                      system_replace(temporary, target);
    if (!is_written) {
        fail(error, path);
        remove(temporary);
    }
    arena_free(&arena);
    return is_written;
}

bool disk_write(const char *path, Bytes bytes, Error *error) {
    return write_beside(path, bytes, false, error);
}

bool disk_write_synced(const char *path, Bytes bytes, Error *error) {
    return write_beside(path, bytes, true, error);
}

bool disk_make_folders(const char *path, Error *error) {
    if (disk_info(path).kind == DISK_FOLDER) {
        return true;
    }
    if (strlen(path) > LONGEST_PATH) { /* Each folder above it costs a call and a copy. */
        errno = ENAMETOOLONG;
        return fail(error, path);
    }
    Arena arena = {0};
    const char *parent = path_folder(&arena, path);
    bool has_parent = text_equal(parent, path) || disk_make_folders(parent, error);
    arena_free(&arena);
    return has_parent &&
           (system_make_folder(path) || disk_info(path).kind == DISK_FOLDER || fail(error, path));
}

bool disk_list(const char *folder, Arena *arena, TextArray *names, Error *error) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return fail(error, folder);
    }
    uint32_t first = names->count;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..")) {
            ARRAY_PUSH(names, arena_copy_text(arena, entry->d_name));
        }
    }
    closedir(listing);
    if (names->count > first) {
        qsort(names->items + first, names->count - first, sizeof *names->items, text_order);
    }
    return true;
}

const char *disk_absolute(Arena *arena, const char *path) {
    char *resolved = system_absolute(path);
    const char *copy = arena_copy_text(arena, resolved ? resolved : path);
    free(resolved);
    return copy;
}

const char *disk_user_folder(Arena *arena) {
    return system_user_folder(arena);
}
