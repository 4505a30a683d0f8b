#include "mtropolis/format/title_folder.h"

#include "base/text.h"
#include "mtropolis/format/catalog.h"

#define WRAPPER_SUFFIX ".bin"

/* By version and platform. */
static const char *const SEGMENT_SUFFIXES[2][3] = {
    {[PLATFORM_WINDOWS] = ".mpx", [PLATFORM_MAC] = "", [PLATFORM_CROSS] = ".mpx"},
    {[PLATFORM_WINDOWS] = ".mxw", [PLATFORM_MAC] = ".mxm", [PLATFORM_CROSS] = ".mxx"},
};
static const char *const ALL_SUFFIXES[] = {".mpx", ".mxw", ".mxm", ".mxx", ""};

const char *title_path_name(const char *path) {
    const char *colon = strrchr(path, ':');
    return path_name(colon ? colon + 1 : path);
}

void title_folder_list(const char *folder, Arena *arena, TextArray *files) {
    TextArray folders = {0};
    TextArray names = {0};
    ARRAY_PUSH(&folders, folder);
    uint32_t level_end = 1;
    uint32_t depth = 0;
    for (uint32_t i = 0; i < folders.count && depth <= TITLE_FOLDER_MAX_DEPTH; i++) {
        names.count = 0;
        disk_list(folders.items[i], arena, &names, NULL);
        ARRAY_EACH(const char *, name, &names) {
            if (**name == '.' || folders.count + files->count > TITLE_FOLDER_MAX_ENTRIES) {
                continue;
            }
            const char *path = path_join(arena, folders.items[i], *name);
            DiskKind kind = disk_info(path).kind;
            if (kind == DISK_FILE) {
                ARRAY_PUSH(files, path);
            } else if (kind == DISK_FOLDER && !text_equal(*name, "__MACOSX")) {
                ARRAY_PUSH(&folders, path);
            }
        }
        if (i + 1 == level_end) {
            level_end = folders.count;
            depth++;
        }
    }
    ARRAY_FREE(&names);
    ARRAY_FREE(&folders);
}

const char *title_folder_find_main(const TextArray *files, uint32_t *count) {
    const char *first = NULL;
    *count = 0;
    ARRAY_EACH(const char *, path, files) {
        Fork *fork = fork_open_data(*path, NULL);
        if (fork && catalog_is_main_segment(fork)) {
            first = first ? first : *path;
            ++*count;
        }
        fork_close(fork);
    }
    return first;
}

static bool is_called(const char *path, const char *name) {
    const char *actual = path_name(path);
    if (!text_starts_with_folded(actual, name)) {
        return false;
    }
    const char *rest = actual + strlen(name);
    /* A disc copied without its long names keeps ISO 9660's version number. */
    return !*rest || text_equal_folded(rest, WRAPPER_SUFFIX) || text_equal(rest, ";1");
}

const char *title_folder_find(const TextArray *files, const char *name) {
    ARRAY_EACH(const char *, path, files) {
        if (is_called(*path, name)) {
            return *path;
        }
    }
    return NULL;
}

/* The main segment's name without its extension and its final 1. */
static const char *segment_stem(Arena *arena, const char *main_path) {
    char *stem = arena_copy_text(arena, path_name(main_path));
    if (text_ends_with_folded(stem, WRAPPER_SUFFIX)) {
        stem[strlen(stem) - strlen(WRAPPER_SUFFIX)] = '\0';
    }
    char *dot = strrchr(stem, '.');
    char *end = dot ? dot : stem + strlen(stem);
    *(end > stem && end[-1] == '1' ? end - 1 : end) = '\0';
    return stem;
}

const char *title_segment_name(Arena *arena, const char *main_path, const DataProject *project,
                               uint32_t number) {
    const char *suffix = SEGMENT_SUFFIXES[project->version - 1][project->platform];
    bool has_suffix =
        strchr(path_name(main_path), '.') && !text_ends_with_folded(main_path, WRAPPER_SUFFIX);
    char *name = arena_format(arena, "%s%u%s", segment_stem(arena, main_path), number,
                              has_suffix && !*suffix ? ".mpx" : suffix);
    size_t length = strlen(main_path);
    bool is_in_capitals = length > 0 && text_lower(main_path[length - 1]) != main_path[length - 1];
    for (char *letter = strrchr(name, '.'); is_in_capitals && letter && *letter; letter++) {
        *letter = text_upper(*letter);
    }
    return name;
}

static const char *find_with_stem(const TextArray *files, Arena *arena, const char *stem,
                                  uint32_t number) {
    const char *path = NULL;
    for (size_t i = 0; i < COUNT_OF(ALL_SUFFIXES) && !path; i++) {
        path =
            title_folder_find(files, arena_format(arena, "%s%u%s", stem, number, ALL_SUFFIXES[i]));
    }
    return path;
}

const char *title_folder_find_segment(const TextArray *files, Arena *arena, const char *main_path,
                                      const DataProject *project, uint32_t number) {
    const char *path = find_with_stem(files, arena, segment_stem(arena, main_path), number);
    return path ? path : find_with_stem(files, arena, project->root->name, number);
}

const char *title_folder_guess_segment(const TextArray *files, Arena *arena, uint32_t number) {
    for (size_t i = 0; *ALL_SUFFIXES[i]; i++) {
        const char *ending = arena_format(arena, "%u%s", number, ALL_SUFFIXES[i]);
        ARRAY_EACH(const char *, path, files) {
            if (text_ends_with_folded(*path, ending)) {
                return *path;
            }
        }
    }
    return NULL;
}
