/* The two forks of a Mac file, as they survive on other file systems: inside MacBinary or
 * AppleSingle, or beside the data as AppleDouble (._NAME, also under __MACOSX) or NAME.rsrc.
 * Any other file is a data fork and nothing else. */
#pragma once

#include "files/disk.h"

enum { FORK_WINDOW_SIZE = 16384 };

/* An open fork. Small reads near each other cost one read of the disk. */
typedef struct {
    DiskFile *file;  /* NULL for a fork in memory. */
    Bytes memory;    /* Borrowed. */
    uint64_t offset; /* Where the fork begins in its file. */
    uint32_t size;
    uint32_t window_position, window_size;
    uint8_t window[FORK_WINDOW_SIZE];
} Fork;

/* Returns NULL and fills `error` on failure. */
Fork *fork_open_data(const char *path, Error *error);

/* The resource fork of the file at `path`, or NULL if it has none. */
Fork *fork_open_resources(const char *path);

Fork *fork_open_memory(Bytes bytes);

/* Accepts NULL. */
void fork_close(Fork *fork);

/* Fails unless all `size` bytes are there. */
bool fork_read(Fork *fork, uint64_t position, void *into, size_t size, Error *error);

typedef struct {
    int32_t id;
    Bytes bytes;
} MacResource;

typedef ARRAY(MacResource) MacResources;

/* Appends the resources of one type, which borrow from `fork`. Damaged ones are left out. */
void mac_resources_find(Bytes fork, uint32_t type, MacResources *found);
