/* One seat's script strings. Equal texts have equal ids, so scripts compare strings as numbers.
 * Between ticks the owner marks the ids still in use and sweeps the rest; a text keeps its
 * address until then. Ids never reach a save or a digest: only their texts do. */
#pragma once

#include "base/array.h"
#include "state/sync.h"

typedef uint32_t StringId; /* 0 is null, which is not the empty string. */

typedef struct {
    char *text; /* NULL in a free entry. */
    uint64_t hash;
    uint32_t length;
    StringId next; /* Among the free entries. */
    bool is_marked;
} PooledString;

/* A zeroed pool is empty. */
typedef struct {
    ARRAY(PooledString) strings; /* By id. */
    /* Open-addressed; 0 is free. An id is smaller than the table, so the bits above it hold part of
     * its hash, and a search seldom reads a wrong string. */
    U32Array buckets;
    StringId first_free;
    StringId letters[UINT8_MAX + 1]; /* A cache: scripts take texts apart byte by byte. */
    size_t bytes;                    /* Held now, overhead included. */
    size_t bytes_after_sweep;        /* Held when the last sweep ended. */
} StringPool;

StringId string_pool_add(StringPool *pool, const char *text, size_t length);

/* 0 for NULL. */
StringId string_pool_add_text(StringPool *pool, const char *text);

/* Null counts as empty. */
StringId string_pool_join(StringPool *pool, StringId left, StringId right);

/* NULL for null, and for a number that is no string (the return bug can forge one). */
static inline const char *string_pool_text(const StringPool *pool, StringId id) {
    return id < pool->strings.count ? pool->strings.items[id].text : NULL;
}

static inline uint32_t string_pool_length(const StringPool *pool, StringId id) {
    return id < pool->strings.count ? pool->strings.items[id].length : 0;
}

static inline void string_pool_mark(StringPool *pool, StringId id) {
    if (id < pool->strings.count) {
        pool->strings.items[id].is_marked = true;
    }
}

/* True when the pool has grown enough since the last sweep to be worth another. */
bool string_pool_wants_sweep(const StringPool *pool);

/* Frees every string that was not marked since the last sweep. */
void string_pool_sweep(StringPool *pool);

/* Describes a field that holds an id, by its text. */
void string_pool_sync_id(StringPool *pool, Sync *sync, const char *name, StringId *id);

void string_pool_free(StringPool *pool);
