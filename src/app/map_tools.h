/* The jobs of MAP_FILE_KIND, a file each. */
#pragma once

#include "app/file_kinds.h"

bool map_inspect(const char *path, Json *facts, Error *error);
bool map_extract(const char *path, const char *folder, Error *error);

/* Appends the archive that map_build would write. */
bool map_pack(const char *source, Buffer *out, Error *error);
bool map_build(const char *source, const char *output, Error *error);
