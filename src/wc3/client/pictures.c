#include "wc3/client/pictures.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/warning.h"
#include "media/picture.h"

static const char *const EXTENSIONS[] = {".blp", ".dds", ".tga", NULL};

static void shelf_free(PictureShelf *shelf) {
    for (uint32_t i = 0; i < shelf->pictures.count; i++) {
        bitmap_release(shelf->pictures.items[i]->bitmap);
        free(shelf->pictures.items[i]);
    }
    ARRAY_FREE(&shelf->pictures);
    text_table_free(&shelf->numbers);
}

static Picture *shelf_find(const PictureShelf *shelf, const char *key) {
    const TextEntry *entry = text_table_find(&shelf->numbers, key);
    return entry ? shelf->pictures.items[entry->value] : NULL;
}

static Picture *shelf_add(PictureShelf *shelf, const char *key, Picture picture) {
    text_table_put(&shelf->numbers, key, shelf->pictures.count);
    ARRAY_PUSH(&shelf->pictures, memory_copy(&picture, sizeof picture));
    return ARRAY_LAST(&shelf->pictures);
}

void pictures_begin_level(Pictures *pictures, const Vfs *files) {
    shelf_free(&pictures->bound);
    pictures->files = files;
}

static const char *find_file(const Vfs *files, const char *name, const char *const *extensions,
                             Arena *arena) {
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot && !strpbrk(dot, "\\/") ? (size_t)(dot - name) : strlen(name));
    const char *path = name;
    while (path && !vfs_has(files, path)) {
        path = *extensions ? arena_format(arena, "%.*s%s", stem, name, *extensions++) : NULL;
    }
    return path;
}

bool files_read_any(const Vfs *files, const char *name, const char *const *extensions, Arena *arena,
                    Bytes *bytes, Error *error) {
    const char *path = find_file(files, name, extensions, arena);
    return path ? vfs_read(files, path, arena, bytes, error)
                : error_set(error, "there is no file \"%s\"", name);
}

/* Game data without art is the usual case, and no fault. */
static bool is_excused(const Pictures *pictures, const char *name, Arena *arena) {
    bool data_has_art =
        find_file(pictures->files, "UI\\Console\\Human\\HumanUITile01", EXTENSIONS, arena);
    return !find_file(pictures->files, name, EXTENSIONS, arena) &&
           (text_starts_with_folded(name, "Reprise\\") ||
            (!data_has_art && stand_in_is_expected(name)));
}

static Picture load(Pictures *pictures, const char *name, const char *key, bool is_edge,
                    Arena *scratch) {
    Bytes bytes;
    Error error;
    if (files_read_any(pictures->files, name, EXTENSIONS, scratch, &bytes, &error)) {
        Bitmap *bitmap = picture_decode(bytes.data, bytes.size, name, &error);
        if (bitmap) {
            return (Picture){bitmap};
        }
    }
    if (!text_table_find(&pictures->warned, name) && !is_excused(pictures, name, scratch)) {
        text_table_add(&pictures->warned, name);
        warning_print("%s; a placeholder is drawn", error.message);
    }
    Picture *stand_in = shelf_find(&pictures->stand_ins, key);
    if (!stand_in) {
        stand_in = shelf_add(&pictures->stand_ins, key, (Picture){0});
        stand_in->bitmap = stand_in_paint(name, is_edge, stand_in->label);
    }
    bitmap_retain(stand_in->bitmap);
    return *stand_in;
}

const Picture *pictures_find(Pictures *pictures, const char *name, bool is_edge) {
    const Picture *picture = name && !is_edge ? shelf_find(&pictures->bound, name) : NULL;
    if (picture || !name) {
        return picture;
    }
    Arena scratch = {0};
    const char *key = is_edge ? arena_format(&scratch, "%s\nedge", name) : name;
    picture = shelf_find(&pictures->bound, key);
    picture = picture
                  ? picture
                  : shelf_add(&pictures->bound, key, load(pictures, name, key, is_edge, &scratch));
    arena_free(&scratch);
    return picture;
}

void pictures_free(Pictures *pictures) {
    shelf_free(&pictures->bound);
    shelf_free(&pictures->stand_ins);
    text_table_free(&pictures->warned);
}
