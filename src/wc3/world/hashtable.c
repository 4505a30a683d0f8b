#include "wc3/world/hashtable.h"

#include "base/memory.h"
#include "wc3/world/world.h"

enum { SMALLEST_CAPACITY = 16 };

static uint32_t home_of(const Hashtable *table, uint8_t kind, int32_t parent, int32_t child) {
    uint64_t key = ((uint64_t)(uint32_t)parent << 32 | (uint32_t)child) + ((uint64_t)kind << 29);
    key *= 0x9E3779B97F4A7C15U;
    key = (key ^ key >> 32) * 0xBF58476D1CE4E5B9U;
    return (uint32_t)(key >> 32) & (table->capacity - 1);
}

static inline SavedEntry *probe(const Hashtable *table, uint8_t kind, int32_t parent,
                                int32_t child) {
    for (uint32_t at = home_of(table, kind, parent, child);;
         at = (at + 1) & (table->capacity - 1)) {
        SavedEntry *entry = &table->entries[at];
        if (!entry->kind ||
            (entry->child == child && entry->parent == parent && entry->kind == kind)) {
            return entry;
        }
    }
}

const Value *hashtable_find(const Hashtable *table, SavedKind kind, int32_t parent, int32_t child) {
    const SavedEntry *entry =
        table->count ? probe(table, (uint8_t)(kind + 1), parent, child) : NULL;
    return entry && entry->kind ? &entry->value : NULL;
}

static void link_child(Hashtable *table, const SavedEntry *entry) {
    uint32_t link = table->first_free_link;
    if (link) {
        table->first_free_link = table->children.items[link - 1].next;
    } else {
        ARRAY_PUSH(&table->children, (ChildLink){0});
        link = table->children.count;
    }
    uint64_t *newest = int_table_find(&table->newest_child, (uint32_t)entry->parent);
    table->children.items[link - 1] =
        (ChildLink){entry->child, newest ? (uint32_t)*newest : 0, entry->kind};
    if (newest) {
        *newest = link;
    } else {
        int_table_put(&table->newest_child, (uint32_t)entry->parent, link);
    }
}

static void drop_stale_links(Hashtable *table) {
    int_table_free(&table->newest_child);
    table->children.count = table->first_free_link = table->stale_links = 0;
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].kind) {
            link_child(table, &table->entries[i]);
        }
    }
}

static void grow(Hashtable *table) {
    SavedEntry *old = table->entries;
    uint32_t old_capacity = table->capacity;
    table->capacity = MAX(old_capacity * 2, SMALLEST_CAPACITY);
    table->entries = NEW_ARRAY(SavedEntry, table->capacity);
    for (uint32_t i = 0; i < old_capacity; i++) {
        if (old[i].kind) {
            *probe(table, old[i].kind, old[i].parent, old[i].child) = old[i];
        }
    }
    free(old);
}

void hashtable_put(Hashtable *table, SavedKind kind, int32_t parent, int32_t child, Value value) {
    if (table->count >= table->capacity / 2) {
        grow(table);
    }
    SavedEntry *entry = probe(table, (uint8_t)(kind + 1), parent, child);
    if (entry->kind) {
        entry->value = value;
        return;
    }
    *entry = (SavedEntry){parent, child, value, (uint8_t)(kind + 1)};
    table->count++;
    link_child(table, entry);
}

/* Later entries that probed past the hole move into it, so no tombstones pile up. */
static bool erase(Hashtable *table, uint8_t kind, int32_t parent, int32_t child) {
    const SavedEntry *entry = table->count ? probe(table, kind, parent, child) : NULL;
    if (!entry || !entry->kind) {
        return false;
    }
    uint32_t mask = table->capacity - 1;
    uint32_t hole = (uint32_t)(entry - table->entries);
    for (uint32_t at = (hole + 1) & mask; table->entries[at].kind; at = (at + 1) & mask) {
        entry = &table->entries[at];
        if (((at - home_of(table, entry->kind, entry->parent, entry->child)) & mask) >=
            ((at - hole) & mask)) {
            table->entries[hole] = *entry;
            hole = at;
        }
    }
    table->entries[hole].kind = 0;
    table->count--;
    return true;
}

void hashtable_remove(Hashtable *table, SavedKind kind, int32_t parent, int32_t child) {
    if (erase(table, (uint8_t)(kind + 1), parent, child) &&
        ++table->stale_links > table->capacity) {
        drop_stale_links(table);
    }
}

void hashtable_flush(Hashtable *table, int32_t parent) {
    uint32_t next = (uint32_t)int_table_get(&table->newest_child, (uint32_t)parent, 0);
    int_table_remove(&table->newest_child, (uint32_t)parent);
    while (next) {
        uint32_t freed = next;
        ChildLink *link = &table->children.items[freed - 1];
        table->stale_links -= !erase(table, link->kind, parent, link->child);
        next = link->next;
        link->next = table->first_free_link;
        table->first_free_link = freed;
    }
}

void hashtables_mark_strings(World *world) {
    OBJECTS_EACH(Hashtable, table, world->objects, &HASHTABLE_TYPE) {
        for (uint32_t i = 0; i < table->capacity; i++) {
            if (table->entries[i].kind == SAVED_STRING + 1) {
                string_pool_mark(world->strings, table->entries[i].value.bits);
            }
        }
    }
}

void hashtables_mark_handles(const World *world, bool *held, uint32_t count) {
    OBJECTS_EACH(Hashtable, table, world->objects, &HASHTABLE_TYPE) {
        for (uint32_t i = 0; i < table->capacity; i++) {
            uint32_t index = table->entries[i].value.bits - FIRST_AGENT_HANDLE;
            if (table->entries[i].kind == SAVED_HANDLE + 1 && index < count) {
                held[index] = true;
            }
        }
    }
}

static int compare_entries(const void *left, const void *right) {
    const SavedEntry *a = left;
    const SavedEntry *b = right;
    if (a->parent != b->parent) {
        return a->parent < b->parent ? -1 : 1;
    }
    if (a->child != b->child) {
        return a->child < b->child ? -1 : 1;
    }
    return a->kind - b->kind;
}

static void entry_sync(Sync *sync, World *world, SavedEntry *entry) {
    uint32_t kind = entry->kind ? entry->kind - 1U : 0;
    sync_i32(sync, "parent", &entry->parent);
    sync_i32(sync, "child", &entry->child);
    sync_index(sync, "kind", &kind, SAVED_KINDS);
    entry->kind = (uint8_t)(kind + 1);
    if (kind == SAVED_STRING) {
        string_pool_sync_id(world->strings, sync, "text", &entry->value.bits);
    } else {
        sync_i32(sync, "bits", &entry->value.integer);
    }
}

/* In the order of the keys, since the array's order depends on the table's history. */
static void hashtable_sync(Sync *sync, void *object, void *owner) {
    Hashtable *table = object;
    ARRAY(SavedEntry) sorted = {0};
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].kind) {
            ARRAY_PUSH(&sorted, table->entries[i]);
        }
    }
    ARRAY_SORT(&sorted, compare_entries);
    SYNC_ARRAY(sync, "entries", &sorted, i) {
        SavedEntry *entry = &sorted.items[i];
        entry_sync(sync, owner, entry);
        if (sync_is_loading(sync)) {
            hashtable_put(table, entry->kind - 1, entry->parent, entry->child, entry->value);
        }
    }
    ARRAY_FREE(&sorted);
}

static void hashtable_release(void *object) {
    Hashtable *table = object;
    free(table->entries);
    int_table_free(&table->newest_child);
    ARRAY_FREE(&table->children);
}

const ObjectType HASHTABLE_TYPE = {"hashtable", sizeof(Hashtable), hashtable_sync,
                                   hashtable_release};
