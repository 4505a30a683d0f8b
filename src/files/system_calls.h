/* The calls under files/disk.h that differ between POSIX and Windows. They set errno. */
#pragma once

#include "base/arena.h"

#include <sys/stat.h>
#include <sys/types.h>

/* For bytes as they are, and not handed down to other programs. */
int system_open(const char *path, int flags);

/* Safe from several threads at once. */
ssize_t system_read_at(int descriptor, void *into, size_t size, uint64_t offset);
bool system_sync(int descriptor);

/* Renames over a file that may exist. */
bool system_replace(const char *from, const char *to);
bool system_make_folder(const char *path);

/* On the heap, or NULL. */
char *system_absolute(const char *path);
int64_t system_changed_ns(const struct stat *status);
const char *system_user_folder(Arena *arena);
