/* Finds a title's files on a disc, whose names may have lost their case or gained a wrapper. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "mtropolis/format/project.h"

enum { TITLE_FOLDER_MAX_DEPTH = 8, TITLE_FOLDER_MAX_ENTRIES = 50000 };

/* The last part of a path that a title gives, in the manner of the Mac or of any other system. */
const char *title_path_name(const char *path);

/* Appends the paths of the files in and below `folder`, the shallowest first. They lie in `arena`.
 */
void title_folder_list(const char *folder, Arena *arena, TextArray *files);

/* The first of `files` that is a main segment, or NULL. `count` is how many are. */
const char *title_folder_find_main(const TextArray *files, uint32_t *count);

/* The first of `files` called `name` or `name`.bin, ignoring case; or NULL. */
const char *title_folder_find(const TextArray *files, const char *name);

/* The name that goes with the main segment's, such as DATA2.MPX with DATA1.MPL. */
const char *title_segment_name(Arena *arena, const char *main_path, const DataProject *project,
                               uint32_t number);

/* The path of a further segment, or NULL. It may be named after the project or the main segment. */
const char *title_folder_find_segment(const TextArray *files, Arena *arena, const char *main_path,
                                      const DataProject *project, uint32_t number);

/* The first of `files` with a further segment's extension and a name that ends in `number`. */
const char *title_folder_guess_segment(const TextArray *files, Arena *arena, uint32_t number);
