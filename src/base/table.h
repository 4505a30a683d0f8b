/* Hash tables whose values are 64-bit numbers, usually an index into an array of the caller's.
 * A zeroed table is empty. Reading from several threads is safe while nobody writes.
 * Their order depends on their history: sort the keys before anything that is saved or shown. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t key, value;
    bool is_used;
} IntEntry;

typedef struct {
    IntEntry *entries; /* To visit all, take those of the `capacity` that are used. */
    uint32_t count, capacity;
} IntTable;

/* The key's value, or NULL. The pointer lasts until the table next changes. */
uint64_t *int_table_find(const IntTable *table, uint64_t key);
uint64_t int_table_get(const IntTable *table, uint64_t key, uint64_t absent);
void int_table_put(IntTable *table, uint64_t key, uint64_t value);
bool int_table_remove(IntTable *table, uint64_t key);
void int_table_free(IntTable *table);

typedef struct {
    const char *key; /* NULL in an unused entry. */
    uint32_t length, hash;
    uint64_t value;
} TextEntry;

typedef struct {
    TextEntry *entries;
    uint32_t count, capacity;
    bool is_folded; /* Set before use to ignore the case of ASCII letters and slash direction. */
    Arena keys;     /* The table's own copies. */
} TextTable;

/* The key's entry, or NULL. The entry lasts until the table next changes; its key, until the end.
 */
TextEntry *text_table_find(const TextTable *table, const char *key);
TextEntry *text_table_find_span(const TextTable *table, const char *key, size_t length);

/* The key's entry, made with the value 0 if it is new. */
TextEntry *text_table_add(TextTable *table, const char *key);
TextEntry *text_table_add_span(TextTable *table, const char *key, size_t length);

uint64_t text_table_get(const TextTable *table, const char *key, uint64_t absent);
void text_table_put(TextTable *table, const char *key, uint64_t value);

/* The table's one copy of `text`, so that equal texts have equal pointers. NULL for NULL. */
const char *text_table_intern(TextTable *table, const char *text);

void text_table_free(TextTable *table);
