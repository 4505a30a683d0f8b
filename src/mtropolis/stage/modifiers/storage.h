/* Where a title may write. */
#pragma once

#include "base/arena.h"
#include "mtropolis/stage/node.h"

/* What touching a file counts as against the limit on loops. */
enum { STORAGE_STEPS_PER_FILE = 100000 };

/* The path for a file that the title names, which is always inside the title's own folder within
 * the user's. There must be a user folder. */
const char *storage_path(const Stage *stage, const char *name, Arena *arena);
