/* One source of named files: a folder, an MPQ archive or the data built into the program.
 * Names ignore ASCII letter case and take either slash. Any thread may read an open volume. */
#pragma once

#include "files/mpq/mpq.h"

enum { VOLUME_MAX_FILE_BYTES = MPQ_MAX_FILE_BYTES };

typedef struct Volume Volume;

typedef struct {
    const char **items;
    size_t count;
} NameList;

Volume *volume_open_folder(const char *path);
/* Takes ownership of `archive`. */
Volume *volume_open_archive(Mpq *archive);
/* The embedded files whose names start with `prefix`, named without it. */
Volume *volume_open_embedded(const char *prefix);
void volume_close(Volume *volume);

/* The folder's or archive's path, for messages. */
const char *volume_name(const Volume *volume);
/* NULL unless the volume is an archive. */
const Mpq *volume_archive(const Volume *volume);

bool volume_has(const Volume *volume, const char *name);
/* False for an archive, which has no folders of its own. */
bool volume_has_folder(const Volume *volume, const char *name);
/* Reads a file into `arena`, followed by a NUL that `bytes->size` does not count. `language` is a
 * Windows language id, and picks among an archive's entries of one name; 0 is the neutral one. */
bool volume_read(const Volume *volume, const char *name, uint16_t language, Arena *arena,
                 Bytes *bytes, Error *error);
/* Where a file is, for messages: its path on disk, or its name under the archive's path. */
const char *volume_locate(const Volume *volume, const char *name, Arena *arena);
/* Every name that is known, sorted. An archive knows only those in its list file. */
NameList volume_list(const Volume *volume, Arena *arena);
