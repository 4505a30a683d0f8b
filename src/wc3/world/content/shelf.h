/* What the parts of a Content share while they load themselves on demand, on any thread: one lock,
 * one arena, the warnings, and ways to read a file that turn its faults into warnings. */
#pragma once

#include "wc3/format/ini.h"
#include "wc3/format/lines.h"
#include "wc3/format/slk.h"
#include "wc3/world/content.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    SHELF_MAX_TEXT_BYTES = 64 << 20,   /* Of one table or strings file. */
    SHELF_MAX_TOTAL_BYTES = 256 << 20, /* Of them all. */
};

typedef struct {
    pthread_mutex_t lock; /* Recursive. It guards the rest. */
    Arena arena;
    TextTable texts;
    ARRAY(const ContentWarning *) warnings;
    TextTable warned;
    size_t bytes_read;
} Shelf;

Shelf *shelf_create(void);
void shelf_destroy(Shelf *shelf);

void shelf_lock(Shelf *shelf);
void shelf_unlock(Shelf *shelf);

/* True for the one caller who is to load a part, and who holds the lock until shelf_end_loading.
 * The others wait for that. */
bool shelf_begin_loading(Shelf *shelf, atomic_bool *is_loaded);
void shelf_end_loading(Shelf *shelf, atomic_bool *is_loaded);

/* A lasting copy; equal texts share one. */
const char *shelf_keep(Shelf *shelf, TextSpan text);

/* A warning that was given before is dropped. */
void shelf_warn(Shelf *shelf, const char *file, uint32_t line, const char *pattern, ...)
    PRINTF_LIKE(4, 5);
/* Warns that a file of `files` was left out, in whole or in part, for that reason. */
void shelf_warn_of_file(Shelf *shelf, const Vfs *files, const char *name, const Error *reason);

/* Each is false if the file is absent, or with a warning if it cannot be read. */
bool shelf_read(Shelf *shelf, const Vfs *files, const char *name, Arena *arena, Bytes *bytes);
/* Replaces `text` with the file as UTF-8. `encoding` may be NULL. */
bool shelf_read_text(Shelf *shelf, const Vfs *files, const char *name, Buffer *text,
                     Encoding *encoding);
bool shelf_read_ini(Shelf *shelf, const Vfs *files, const char *name, Ini *ini);
bool shelf_read_slk(Shelf *shelf, const Vfs *files, const char *name, Slk *table);
