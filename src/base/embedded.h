/* The files of the repository's data/ folder, which the build compiles into the program. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *path; /* Below data/, with forward slashes. */
    Bytes bytes;      /* Followed by a zero that the size does not count. */
} EmbeddedFile;

/* Ends with a NULL path. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* Ignores letter case and slash direction. NULL if there is no such file. */
const EmbeddedFile *embedded_find(const char *path);
