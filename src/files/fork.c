#include "files/fork.h"

#include "base/memory.h"
#include "base/reader.h"
#include "base/text.h"

enum {
    MACBINARY_HEADER_SIZE = 128,
    MACBINARY_LONGEST_NAME = 63,
    MACBINARY_CHECKED_SIZE = 124,
    APPLE_SINGLE_MAGIC = 0x00051600,
    APPLE_DOUBLE_MAGIC = 0x00051607,
    WRAPPER_HEADER_LIMIT = 512,
};

/* The values are the entry ids of AppleSingle and AppleDouble. */
typedef enum { FORK_DATA = 1, FORK_RESOURCES = 2 } ForkKind;

typedef struct {
    uint64_t offset, size;
} Extent;

static uint16_t macbinary_crc(const uint8_t *header) {
    uint32_t crc = 0;
    for (int i = 0; i < MACBINARY_CHECKED_SIZE; i++) {
        crc ^= (uint32_t)header[i] << 8;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
        }
    }
    return (uint16_t)crc;
}

static uint64_t macbinary_padded(uint64_t size) {
    return (size + MACBINARY_HEADER_SIZE - 1) / MACBINARY_HEADER_SIZE * MACBINARY_HEADER_SIZE;
}

static bool find_in_macbinary(Bytes header, uint64_t file_size, ForkKind kind, Extent *extent) {
    const uint8_t *bytes = header.data;
    if (header.size < MACBINARY_HEADER_SIZE || bytes[0] != 0 || bytes[1] == 0 ||
        bytes[1] > MACBINARY_LONGEST_NAME || bytes[74] != 0 || bytes[82] != 0) {
        return false;
    }
    Reader in = reader_of_big_endian(header);
    reader_seek(&in, 83);
    uint64_t data_size = reader_u32(&in);
    uint64_t resource_size = reader_u32(&in);
    uint64_t resource_offset = MACBINARY_HEADER_SIZE + macbinary_padded(data_size);
    reader_seek(&in, MACBINARY_CHECKED_SIZE);
    uint16_t crc = reader_u16(&in);
    /* The first version of the format has no checksum, so its sizes must account for the file. */
    bool is_first_version = crc == 0 && macbinary_padded(file_size) ==
                                            resource_offset + macbinary_padded(resource_size);
    *extent = kind == FORK_DATA ? (Extent){MACBINARY_HEADER_SIZE, data_size}
                                : (Extent){resource_offset, resource_size};
    return is_first_version || crc == macbinary_crc(bytes);
}

static bool find_in_apple_wrapper(Bytes header, ForkKind kind, Extent *extent) {
    Reader in = reader_of_big_endian(header);
    uint32_t magic = reader_u32(&in);
    if (magic != APPLE_SINGLE_MAGIC && magic != APPLE_DOUBLE_MAGIC) {
        return false;
    }
    *extent = (Extent){0};
    reader_seek(&in, 24);
    for (uint32_t left = reader_u16(&in); left > 0 && !in.failure; left--) {
        uint32_t id = reader_u32(&in);
        uint32_t offset = reader_u32(&in);
        uint32_t size = reader_u32(&in);
        if (id == kind) {
            *extent = (Extent){offset, size};
        }
    }
    return true;
}

/* A file that is no wrapper is taken to be wholly the fork `bare_kind`. */
static Fork *open_fork(const char *path, ForkKind kind, ForkKind bare_kind, Error *error) {
    DiskFile *file = disk_open(path, error);
    if (!file) {
        return NULL;
    }
    uint64_t file_size = disk_size(file);
    uint8_t bytes[WRAPPER_HEADER_LIMIT];
    Bytes header = {bytes, (size_t)MIN(file_size, sizeof bytes)};
    if (!disk_read_at(file, 0, bytes, header.size, error)) {
        disk_close(file);
        return NULL;
    }
    Extent extent;
    if (!find_in_macbinary(header, file_size, kind, &extent) &&
        !find_in_apple_wrapper(header, kind, &extent)) {
        extent = (Extent){0, kind == bare_kind ? file_size : 0};
    }
    Fork *fork = NEW(Fork);
    fork->file = file;
    fork->offset = MIN(extent.offset, file_size);
    uint64_t size = MIN(extent.size, file_size - fork->offset);
    fork->size = (uint32_t)MIN(size, UINT32_MAX);
    return fork;
}

Fork *fork_open_data(const char *path, Error *error) {
    return open_fork(path, FORK_DATA, FORK_DATA, error);
}

static Fork *try_resources(const char *path, ForkKind bare_kind) {
    if (disk_info(path).kind != DISK_FILE) {
        return NULL;
    }
    Fork *fork = open_fork(path, FORK_RESOURCES, bare_kind, NULL);
    if (fork && fork->size == 0) {
        fork_close(fork);
        return NULL;
    }
    return fork;
}

/* An archiver mirrors the folders below some ancestor inside that ancestor's __MACOSX. */
static Fork *try_mirrored_resources(Arena *arena, const char *path) {
    const char *absolute = disk_absolute(arena, path);
    const char *name = path_name(absolute);
    Fork *fork = NULL;
    for (int split = (int)(name - absolute); split > 0 && !fork; split--) {
        if (text_fold(absolute[split - 1]) == '/') {
            fork =
                try_resources(arena_format(arena, "%.*s__MACOSX/%.*s._%s", split, absolute,
                                           (int)(name - absolute) - split, absolute + split, name),
                              FORK_DATA);
        }
    }
    return fork;
}

Fork *fork_open_resources(const char *path) {
    Arena arena = {0};
    Fork *fork = try_resources(path, FORK_DATA);
    if (!fork) {
        const char *name = arena_format(&arena, "._%s", path_name(path));
        fork = try_resources(path_join(&arena, path_folder(&arena, path), name), FORK_DATA);
    }
    if (!fork) {
        fork = try_resources(arena_format(&arena, "%s.rsrc", path), FORK_RESOURCES);
    }
    if (!fork) {
        fork = try_mirrored_resources(&arena, path);
    }
    arena_free(&arena);
    return fork;
}

Fork *fork_open_memory(Bytes bytes) {
    Fork *fork = NEW(Fork);
    fork->memory = bytes;
    fork->size = (uint32_t)MIN(bytes.size, UINT32_MAX);
    return fork;
}

void fork_close(Fork *fork) {
    if (fork) {
        disk_close(fork->file);
    }
    free(fork);
}

bool fork_read(Fork *fork, uint64_t position, void *into, size_t size, Error *error) {
    if (position > fork->size || size > fork->size - position) {
        return error_set(error, "%zu bytes at offset %llu run past the end of the file, at %u",
                         size, (unsigned long long)position, fork->size);
    }
    if (size == 0) {
        return true;
    }
    if (!fork->file) {
        memcpy(into, fork->memory.data + position, size);
        return true;
    }
    if (size > FORK_WINDOW_SIZE / 2) {
        return disk_read_at(fork->file, fork->offset + position, into, size, error);
    }
    if (position < fork->window_position ||
        position + size > (uint64_t)fork->window_position + fork->window_size) {
        uint32_t window_size = (uint32_t)MIN(FORK_WINDOW_SIZE, fork->size - position);
        fork->window_size = 0;
        if (!disk_read_at(fork->file, fork->offset + position, fork->window, window_size, error)) {
            return false;
        }
        fork->window_position = (uint32_t)position;
        fork->window_size = window_size;
    }
    memcpy(into, fork->window + (position - fork->window_position), size);
    return true;
}

static void read_references(Reader references, uint32_t count, Reader data, MacResources *found) {
    for (uint32_t i = 0; i < count && !references.failure; i++) {
        int32_t id = reader_u16(&references);
        reader_skip(&references, 2);
        uint32_t offset = reader_u32(&references) & 0xFFFFFF;
        reader_skip(&references, 4);
        Reader resource = data;
        reader_skip(&resource, offset);
        uint32_t size = reader_u32(&resource);
        const uint8_t *bytes = reader_bytes(&resource, size);
        if (bytes && !references.failure) {
            ARRAY_PUSH(found, ((MacResource){id, {bytes, size}}));
        }
    }
}

void mac_resources_find(Bytes fork, uint32_t type, MacResources *found) {
    Reader in = reader_of_big_endian(fork);
    Reader data = in;
    reader_seek(&data, reader_u32(&in));
    size_t map = reader_u32(&in);
    reader_seek(&in, map + 24);
    size_t type_list = map + reader_u16(&in);
    reader_seek(&in, type_list);
    for (uint32_t left = (uint16_t)(reader_u16(&in) + 1); left > 0 && !in.failure; left--) {
        uint32_t code = reader_u32(&in);
        uint32_t count = reader_u16(&in) + 1U;
        Reader references = in;
        reader_seek(&references, type_list + reader_u16(&in));
        if (code == type) {
            read_references(references, count, data, found);
            return;
        }
    }
}
