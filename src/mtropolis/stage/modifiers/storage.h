/* Where a title may write. */
#pragma once

#include "base/arena.h"
#include "mtropolis/stage/node.h"

/* The path for a file that the title names, which is always inside the title's own folder within
 * the user's. There must be a user folder. */
const char *storage_path(const Stage *stage, const char *name, Arena *arena);
