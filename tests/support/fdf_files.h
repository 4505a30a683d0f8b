/* FDF libraries that read the test's own folder. */
#pragma once

#include "wc3/format/fdf.h"

FdfLibrary *library_of_folder(void);

/* A line for each fault: "file:line: message". */
const char *library_faults(const FdfLibrary *library);
