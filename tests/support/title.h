/* Titles for tests, built from source. A fault in the source fails the test. */
#pragma once

/* Builds "title.mpl" in the test's folder, where its media files are looked for. Gives the path. */
const char *build_title(const char *source);

/* The same, to `path`. Further segments go beside it. */
const char *build_title_as(const char *path, const char *source);

/* "LINE: message" for the fault in `source`, or else its first warning; "" if it has neither. */
const char *title_fault(const char *source);
