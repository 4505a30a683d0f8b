/* Loads the shared objects that wrap heavy libraries, so a run pays only for those that it uses. */
#pragma once

#include "base/buffer.h"

/* The table of the module `reprise-NAME`, which then stays loaded. It is looked for in the folder
 * that REPRISE_MODULES names, else beside the program, in its installed library folder, and below
 * libreprise. `need` begins the error, as in "movies need FFmpeg". */
const void *module_load(const char *name, const char *need, Error *error);

/* Appends the folder that holds the running program; nothing where the system does not say. */
void program_folder(Buffer *path);
