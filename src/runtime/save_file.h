/* The file around a save's fields: versioned, compressed and checksummed (docs/saves.md). */
#pragma once

#include "base/buffer.h"

enum { SAVE_FORMAT_VERSION = 1, SAVE_MAX_BYTES = 512 << 20 };

/* By its first bytes. */
bool save_file_recognises(const char *path);

/* Appends the file's bytes. */
void save_file_pack(Bytes fields, Buffer *file);

/* Appends the fields. `name` is for messages. */
bool save_file_unpack(Bytes file, const char *name, Buffer *fields, Error *error);

/* Appends the fields of a file on disk. */
bool save_file_read(const char *path, Buffer *fields, Error *error);
