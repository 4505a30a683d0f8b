#include "state/sync_stream.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

#include <assert.h>

typedef enum { MODE_HASH, MODE_SAVE, MODE_LOAD } Mode;

struct Sync {
    Mode mode;
    uint64_t hash;
    size_t volume, limit; /* In bytes of texts and blocks. */
    TextArray names;      /* By number; 0 is the nameless list item. */

    TextTable name_numbers;
    Buffer fields;
    ARRAY(size_t) open_lengths; /* Where each open group's length will be written. */

    ARRAY(Reader) open_groups; /* Each stands after the field that was last found in it. */
    uint64_t loaded_bytes;
    Error error;
};

static Sync *create(Mode mode) {
    Sync *sync = NEW(Sync);
    sync->mode = mode;
    sync->limit = SIZE_MAX;
    ARRAY_PUSH(&sync->names, "");
    return sync;
}

Sync *sync_for_hashing(void) {
    return create(MODE_HASH);
}

Sync *sync_for_saving(void) {
    return create(MODE_SAVE);
}

Sync *sync_for_loading(Bytes saved) {
    Sync *sync = create(MODE_LOAD);
    Reader in = reader_of(saved);
    for (uint32_t left = reader_count(&in, 1); left > 0; left--) {
        ARRAY_PUSH(&sync->names, reader_text(&in));
    }
    reader_check(&in, "field names", &sync->error);
    ARRAY_PUSH(&sync->open_groups, reader_part(&in, reader_left(&in)));
    return sync;
}

void sync_set_limit(Sync *sync, size_t bytes) {
    sync->limit = bytes;
}

bool sync_is_overfull(const Sync *sync) {
    return sync->volume > sync->limit;
}

uint32_t sync_afford(Sync *sync, uint32_t count, size_t item_bytes) {
    sync->loaded_bytes += sync->mode == MODE_LOAD ? (uint64_t)count * item_bytes : 0;
    if (sync->loaded_bytes > SYNC_MAX_LOADED_BYTES) {
        sync_fail(sync, "it would take more than the limit of %d MiB", SYNC_MAX_LOADED_BYTES >> 20);
        return 0;
    }
    return count;
}

uint64_t sync_hash(const Sync *sync) {
    return sync->hash;
}

void sync_finish_saving(Sync *sync, Buffer *out) {
    assert(sync->open_lengths.count == 0);
    buffer_put_u32(out, sync->names.count - 1);
    for (uint32_t i = 1; i < sync->names.count; i++) {
        buffer_put(out, sync->names.items[i], strlen(sync->names.items[i]) + 1);
    }
    buffer_put(out, sync->fields.data, sync->fields.size);
}

void sync_fail(Sync *sync, const char *pattern, ...) {
    if (sync->error.kind == ERROR_NONE) {
        Buffer reason = {0};
        va_list arguments;
        va_start(arguments, pattern);
        buffer_vformat(&reason, pattern, arguments);
        va_end(arguments);
        error_set(&sync->error, "%s", buffer_text(&reason));
        buffer_free(&reason);
    }
}

bool sync_check(const Sync *sync, Error *error) {
    return sync->error.kind == ERROR_NONE || error_set(error, "%s", sync->error.message);
}

void sync_destroy(Sync *sync) {
    if (sync) {
        ARRAY_FREE(&sync->names);
        text_table_free(&sync->name_numbers);
        buffer_free(&sync->fields);
        ARRAY_FREE(&sync->open_lengths);
        ARRAY_FREE(&sync->open_groups);
        free(sync);
    }
}

bool sync_is_loading(const Sync *sync) {
    return sync->mode == MODE_LOAD;
}

static void write_tag(Sync *sync, const char *name, FieldKind kind) {
    TextEntry *entry = name ? text_table_add(&sync->name_numbers, name) : NULL;
    if (entry && entry->value == 0) {
        entry->value = sync->names.count;
        ARRAY_PUSH(&sync->names, entry->key);
    }
    buffer_put_varint(&sync->fields, (entry ? entry->value : 0) * FIELD_KIND_COUNT + kind);
}

static void write_field(Sync *sync, const char *name, const Field *field) {
    write_tag(sync, name, field->kind);
    if (field->kind == FIELD_INTEGER) {
        buffer_put_signed_varint(&sync->fields, (int64_t)field->bits);
    } else if (field->kind == FIELD_F32) {
        buffer_put_u32(&sync->fields, (uint32_t)field->bits);
    } else if (field->kind == FIELD_F64) {
        buffer_put_u64(&sync->fields, field->bits);
    } else if (field->kind != FIELD_NULL) {
        buffer_put_varint(&sync->fields, field->bytes.size);
        buffer_put(&sync->fields, field->bytes.data, field->bytes.size);
    }
}

static Bytes read_span(Reader *in, uint64_t size) {
    const uint8_t *data = reader_bytes(in, size);
    return (Bytes){data, data ? size : 0};
}

/* Gives the field's name. */
static const char *read_field(Sync *sync, Reader *in, Field *field) {
    uint64_t tag = reader_varint(in);
    *field = (Field){.kind = (FieldKind)(tag % FIELD_KIND_COUNT)};
    if (field->kind == FIELD_INTEGER) {
        field->bits = (uint64_t)reader_signed_varint(in);
    } else if (field->kind == FIELD_F32) {
        field->bits = reader_u32(in);
    } else if (field->kind == FIELD_F64) {
        field->bits = reader_u64(in);
    } else if (field->kind == FIELD_TEXT || field->kind == FIELD_BLOCK) {
        field->bytes = read_span(in, reader_varint(in));
    } else if (field->kind != FIELD_NULL) {
        field->bits = field->kind == FIELD_LIST ? reader_varint(in) : 0;
        field->bytes = read_span(in, reader_u32(in));
    }
    bool is_endless_text = field->kind == FIELD_TEXT &&
                           (field->bytes.size == 0 || field->bytes.data[field->bytes.size - 1]);
    if (in->failure || is_endless_text || tag / FIELD_KIND_COUNT >= sync->names.count) {
        sync_fail(sync, "a field is malformed");
        reader_fail(in, "malformed");
        return "";
    }
    return sync->names.items[tag / FIELD_KIND_COUNT];
}

static bool scan(Sync *sync, Reader *in, size_t end, const char *name, Field *field) {
    while (in->position < end && sync->error.kind == ERROR_NONE) {
        if (text_equal(read_field(sync, in, field), name) && !in->failure) {
            return true;
        }
    }
    return false;
}

/* Fields are nearly always asked for in the order saved, so the search starts at the last one. */
static bool find(Sync *sync, Reader *group, const char *name, Field *field) {
    Reader in = *group;
    bool is_found = scan(sync, &in, in.size, text_or_empty(name), field);
    if (!is_found && name) {
        in.position = 0;
        is_found = scan(sync, &in, group->position, name, field);
    }
    if (is_found) {
        *group = in;
    }
    return is_found;
}

bool sync_peek(Sync *sync, const char *name, Field *field) {
    Reader group = ARRAY_LAST(&sync->open_groups);
    return find(sync, &group, name, field);
}

bool sync_has(Sync *sync, const char *name) {
    Field field;
    return sync->mode == MODE_LOAD && sync_peek(sync, name, &field);
}

static bool load_field(Sync *sync, const char *name, Field *field) {
    Field saved;
    if (!find(sync, &ARRAY_LAST(&sync->open_groups), name, &saved)) {
        return false;
    }
    bool wants_text = field->kind == FIELD_TEXT || field->kind == FIELD_NULL;
    bool is_text = saved.kind == FIELD_TEXT || saved.kind == FIELD_NULL;
    if (saved.kind != field->kind && !(wants_text && is_text)) {
        sync_fail(sync, "the field \"%s\" holds the wrong kind of value", text_or_empty(name));
        return false;
    }
    *field = saved;
    return true;
}

bool sync_field(Sync *sync, const char *name, Field *field) {
    if (sync->mode == MODE_LOAD) {
        return load_field(sync, name, field);
    }
    sync->volume += field->bytes.size;
    if (field->bytes.size && sync_is_overfull(sync)) {
        return false;
    }
    if (sync->mode == MODE_SAVE) {
        write_field(sync, name, field);
    } else if (field->bytes.size) {
        sync->hash = hash_bytes(sync->hash, field->bytes.data, field->bytes.size);
    } else {
        sync->hash = hash_mix(sync->hash, field->bits);
    }
    return false;
}

static uint32_t begin(Sync *sync, const char *name, FieldKind kind, uint32_t count) {
    if (sync->mode == MODE_HASH) {
        sync->hash = hash_mix(sync->hash, count);
        return count;
    }
    if (sync->mode == MODE_SAVE) {
        write_tag(sync, name, kind);
        if (kind == FIELD_LIST) {
            buffer_put_varint(&sync->fields, count);
        }
        ARRAY_PUSH(&sync->open_lengths, sync->fields.size);
        buffer_put_u32(&sync->fields, 0);
        return count;
    }
    Field field = {.kind = kind};
    load_field(sync, name, &field);
    ARRAY_PUSH(&sync->open_groups, reader_of(field.bytes));
    if (field.bits > field.bytes.size) {
        sync_fail(sync, "the list \"%s\" is longer than its data", text_or_empty(name));
        return 0;
    }
    return (uint32_t)field.bits;
}

void sync_begin(Sync *sync, const char *name) {
    begin(sync, name, FIELD_GROUP, 0);
}

uint32_t sync_begin_list(Sync *sync, const char *name, uint32_t count) {
    return begin(sync, name, FIELD_LIST, count);
}

void sync_end(Sync *sync) {
    if (sync->mode == MODE_SAVE) {
        size_t at = ARRAY_POP(&sync->open_lengths);
        buffer_patch_u32(&sync->fields, at, (uint32_t)(sync->fields.size - at - sizeof(uint32_t)));
    } else if (sync->mode == MODE_LOAD) {
        sync->open_groups.count--;
    }
}
