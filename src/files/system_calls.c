#include "files/system_calls.h"

#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define NANOSECONDS 1000000000LL

#if defined(_WIN32)

#include <io.h>
#include <windows.h>

int system_open(const char *path, int flags) {
    return open(path, flags | O_BINARY | O_NOINHERIT, 0666);
}

ssize_t system_read_at(int descriptor, void *into, size_t size, uint64_t offset) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got = 0;
    bool is_read = ReadFile((HANDLE)_get_osfhandle(descriptor), into, (DWORD)MIN(size, INT32_MAX),
                            &got, &place);
    errno = EIO;
    return is_read || GetLastError() == ERROR_HANDLE_EOF ? (ssize_t)got : -1;
}

bool system_sync(int descriptor) {
    return _commit(descriptor) == 0;
}

bool system_replace(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool system_make_folder(const char *path) {
    return mkdir(path) == 0;
}

char *system_absolute(const char *path) {
    return _fullpath(NULL, path, 0);
}

int64_t system_changed_ns(const struct stat *status) {
    return status->st_mtime * NANOSECONDS;
}

const char *system_user_folder(Arena *arena) {
    const char *data = getenv("APPDATA");
    return data && data[0] ? path_join(arena, data, "Reprise") : NULL;
}

#else

int system_open(const char *path, int flags) {
    return open(path, flags | O_CLOEXEC, 0666);
}

ssize_t system_read_at(int descriptor, void *into, size_t size, uint64_t offset) {
    return pread(descriptor, into, size, (off_t)offset);
}

bool system_sync(int descriptor) {
    return fsync(descriptor) == 0;
}

bool system_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

char *system_absolute(const char *path) {
    return realpath(path, NULL);
}

int64_t system_changed_ns(const struct stat *status) {
    return status->st_mtim.tv_sec * NANOSECONDS + status->st_mtim.tv_nsec;
}

const char *system_user_folder(Arena *arena) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && data_home[0] == '/') {
        return path_join(arena, data_home, "reprise");
    }
    return home && home[0] ? path_join(arena, home, ".local/share/reprise") : NULL;
}

#endif
