#include "wc3/world/content/shelf.h"

#include "base/memory.h"

Shelf *shelf_create(void) {
    Shelf *shelf = NEW(Shelf);
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_settype(&kind, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&shelf->lock, &kind);
    pthread_mutexattr_destroy(&kind);
    return shelf;
}

void shelf_destroy(Shelf *shelf) {
    pthread_mutex_destroy(&shelf->lock);
    arena_free(&shelf->arena);
    text_table_free(&shelf->texts);
    text_table_free(&shelf->warned);
    ARRAY_FREE(&shelf->warnings);
    free(shelf);
}

void shelf_lock(Shelf *shelf) {
    pthread_mutex_lock(&shelf->lock);
}

void shelf_unlock(Shelf *shelf) {
    pthread_mutex_unlock(&shelf->lock);
}

bool shelf_begin_loading(Shelf *shelf, atomic_bool *is_loaded) {
    if (atomic_load(is_loaded)) {
        return false;
    }
    shelf_lock(shelf);
    if (atomic_load(is_loaded)) {
        shelf_unlock(shelf);
        return false;
    }
    return true;
}

void shelf_end_loading(Shelf *shelf, atomic_bool *is_loaded) {
    atomic_store(is_loaded, true);
    shelf_unlock(shelf);
}

const char *shelf_keep(Shelf *shelf, TextSpan text) {
    shelf_lock(shelf);
    const char *kept = text_table_add_span(&shelf->texts, text.start, span_length(text))->key;
    shelf_unlock(shelf);
    return kept;
}

void shelf_warn(Shelf *shelf, const char *file, uint32_t line, const char *pattern, ...) {
    Buffer both = {0};
    buffer_put_text(&both, file);
    va_list arguments;
    va_start(arguments, pattern);
    buffer_vformat(&both, pattern, arguments);
    va_end(arguments);

    shelf_lock(shelf);
    TextEntry *known = text_table_add(&shelf->warned, buffer_text(&both));
    if (known->value++ == 0) {
        ContentWarning *warning = ARENA_NEW(&shelf->arena, ContentWarning);
        *warning =
            (ContentWarning){arena_copy_text(&shelf->arena, file), line, known->key + strlen(file)};
        ARRAY_PUSH(&shelf->warnings, warning);
    }
    shelf_unlock(shelf);
    buffer_free(&both);
}

void shelf_warn_of_file(Shelf *shelf, const Vfs *files, const char *name, const Error *reason) {
    Arena scratch = {0};
    shelf_warn(shelf, vfs_locate(files, name, &scratch), 0, "%s; going on without it",
               reason->message);
    arena_free(&scratch);
}

bool shelf_read(Shelf *shelf, const Vfs *files, const char *name, Arena *arena, Bytes *bytes) {
    if (!vfs_has(files, name)) {
        return false;
    }
    Error error;
    shelf_lock(shelf);
    bool is_read = shelf->bytes_read <= SHELF_MAX_TOTAL_BYTES
                       ? vfs_read(files, name, arena, bytes, &error)
                       : error_set(&error, "the tables and texts are past their limit of %d MiB",
                                   SHELF_MAX_TOTAL_BYTES >> 20);
    shelf->bytes_read += is_read ? bytes->size : 0;
    shelf_unlock(shelf);
    if (is_read && bytes->size > SHELF_MAX_TEXT_BYTES) {
        is_read = error_set(&error, "larger than the limit of %d MiB", SHELF_MAX_TEXT_BYTES >> 20);
    }
    if (!is_read) {
        shelf_warn_of_file(shelf, files, name, &error);
    }
    return is_read;
}

bool shelf_read_text(Shelf *shelf, const Vfs *files, const char *name, Buffer *text,
                     Encoding *encoding) {
    Arena scratch = {0};
    Bytes bytes;
    buffer_truncate(text, 0);
    bool is_read = shelf_read(shelf, files, name, &scratch, &bytes);
    Encoding found = is_read ? text_decode(bytes, text) : ENCODING_UTF8;
    if (encoding) {
        *encoding = found;
    }
    arena_free(&scratch);
    return is_read;
}

bool shelf_read_ini(Shelf *shelf, const Vfs *files, const char *name, Ini *ini) {
    Buffer text = {0};
    bool is_read = shelf_read_text(shelf, files, name, &text, NULL);
    if (is_read && !ini_read(ini, buffer_bytes(&text))) {
        Arena scratch = {0};
        shelf_warn(shelf, vfs_locate(files, name, &scratch), 0,
                   "past the limit of %d keys, or %d in a section; the rest is left out",
                   INI_MAX_LINES, INI_MAX_SECTION_KEYS);
        arena_free(&scratch);
    }
    buffer_free(&text);
    return is_read;
}

bool shelf_read_slk(Shelf *shelf, const Vfs *files, const char *name, Slk *table) {
    Buffer text = {0};
    Error error;
    *table = (Slk){0};
    bool is_read = shelf_read_text(shelf, files, name, &text, NULL);
    if (is_read && !slk_read(&text, table, &error)) {
        shelf_warn_of_file(shelf, files, name, &error);
        slk_free(table);
        is_read = false;
    }
    /* A few bytes can name a cell far down, so the grid counts too. */
    shelf_lock(shelf);
    shelf->bytes_read += table->cells.count * sizeof *table->cells.items;
    shelf_unlock(shelf);
    buffer_free(&text);
    return is_read;
}
