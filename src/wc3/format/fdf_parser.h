/* Between the library (fdf.c) and the parser of one file. */
#pragma once

#include "wc3/format/fdf.h"

/* Adds what the UTF-8 `text` defines to the library. `depth` counts the files that include it. */
void fdf_parse(FdfLibrary *library, const char *file, const char *text, uint32_t depth);

/* As fdf_load, from a file at that depth. */
bool fdf_include(FdfLibrary *library, const char *path, uint32_t depth);
