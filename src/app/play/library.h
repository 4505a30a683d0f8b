/* What the menu offers: the maps, titles and saves in a folder, and the folders beside them. */
#pragma once

#include "base/arena.h"
#include "runtime/runtime.h"

typedef struct {
    const char *name, *path;
    const char *kind; /* Such as "save"; NULL for a folder to look into. */
} LibraryEntry;

/* A place to start from. A zeroed shelf is empty. */
typedef struct {
    const char *title, *folder;
    ARRAY(LibraryEntry) entries;
    Arena arena;
} Shelf;

enum { LIBRARY_MAX_SHELVES = 4 };

typedef struct {
    Shelf shelves[LIBRARY_MAX_SHELVES];
    int count;
} Library;

/* The examples, the working folder, the game data's maps and the saves: those that exist. */
void library_open(Library *library, const RuntimeOptions *options);
void library_free(Library *library);

/* Makes the shelf list a folder: what can be played, then its folders, then its parent. */
void shelf_browse(Shelf *shelf, const char *folder);
