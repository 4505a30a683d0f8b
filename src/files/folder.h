/* Finds the files below a folder whatever their letter case, on any system. Folders are listed as
 * they are first entered, and a name can only lead downwards. Any thread may ask. */
#pragma once

#include "files/disk.h"

/* Links can make a folder endless. Past one of these, the rest is left out with a warning. */
enum { FOLDER_MAX_DEPTH = 32, FOLDER_MAX_ENTRIES = 1 << 20, FOLDER_MAX_PATH_BYTES = 64 << 20 };

typedef struct Folder Folder;

Folder *folder_open(const char *path);
void folder_close(Folder *folder);

/* The path on disk of what has that name and kind, or NULL. It lasts until the close. */
const char *folder_find(Folder *folder, const char *name, DiskKind kind);

/* Appends the name of every file, but for hidden ones such as .git and what lies in them. */
void folder_list(Folder *folder, Arena *arena, TextArray *names);
