/* A client's pictures, by name: from the files if they are there, else a built-in stand-in. */
#pragma once

#include "base/array.h"
#include "base/table.h"
#include "files/vfs.h"
#include "wc3/client/art/stand_in.h"

typedef struct {
    Bitmap *bitmap;
    char label[STAND_IN_LABEL_BYTES]; /* Empty unless it stands in for an icon. */
} Picture;

typedef struct {
    TextTable numbers;
    ARRAY(Picture *) pictures;
} PictureShelf;

/* A zeroed one has no files. */
typedef struct {
    const Vfs *files;
    PictureShelf bound;     /* Of this level. */
    PictureShelf stand_ins; /* These depend only on their names, so they outlive levels. */
    TextTable warned;
} Pictures;

/* Forgets what every name was bound to. Borrows `files`. */
void pictures_begin_level(Pictures *pictures, const Vfs *files);

/* NULL only for a NULL name. It lasts for the level. `is_edge` tells a stand-in what to look like.
 */
const Picture *pictures_find(Pictures *pictures, const char *name, bool is_edge);

/* Reads a file, or its namesake with one of the NULL-ended extensions. */
bool files_read_any(const Vfs *files, const char *name, const char *const *extensions, Arena *arena,
                    Bytes *bytes, Error *error);

void pictures_free(Pictures *pictures);
