/* Fonts that content names by their path among its files. */
#pragma once

#include "base/table.h"
#include "files/vfs.h"
#include "text/text.h"

typedef struct {
    Fonts *fonts;
    const Vfs *files;
    TextTable is_usable; /* By path, once it has been tried. */
} FontFiles;

/* Borrows `files`. */
FontFiles font_files_open(const Vfs *files);
void font_files_close(FontFiles *fonts);

/* What a TextStyle should name: `path` if it is a font that loads, else `fallback`. */
const char *font_files_choose(FontFiles *fonts, const char *path, const char *fallback);
