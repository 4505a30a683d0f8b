/* war3map.imp: the names of the files that the author imported. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/common.h"

/* Appends each file's name in the archive. `folder` is where those without a path of their own
 * are: "war3mapImported" or "war3campImported". */
bool imports_read(Bytes bytes, const char *folder, Arena *arena, TextArray *names, Error *error);
