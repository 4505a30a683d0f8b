/* The script's hashtables: a value of each kind under a parent key and a child key. */
#pragma once

#include "state/objects.h"
#include "state/value.h"

typedef struct World World;

enum { MOST_HASHTABLES = 255 }; /* As in the game; also of game caches. */

typedef enum {
    SAVED_INTEGER,
    SAVED_REAL,
    SAVED_BOOLEAN,
    SAVED_STRING,
    SAVED_HANDLE,
    SAVED_KINDS
} SavedKind;

/* Entries sit in one open-addressed array, so a look-up is one probe. Each parent also lists the
 * keys that it has been given, so that flushing it takes time only for its own entries. */
typedef struct {
    int32_t parent, child;
    Value value;
    uint8_t kind; /* A SavedKind plus one; 0 in a free entry. */
} SavedEntry;

typedef struct {
    int32_t child;
    uint32_t next; /* An index plus one. */
    uint8_t kind;
} ChildLink;

typedef struct {
    Object object;
    SavedEntry *entries;
    uint32_t count, capacity;
    IntTable newest_child; /* By parent: its list in `children`, as an index plus one. */
    ARRAY(ChildLink) children;
    uint32_t first_free_link;
    uint32_t stale_links; /* Of entries that were removed one by one. */
} Hashtable;

extern const ObjectType HASHTABLE_TYPE;

/* NULL if there is none. */
const Value *hashtable_find(const Hashtable *table, SavedKind kind, int32_t parent, int32_t child);
void hashtable_put(Hashtable *table, SavedKind kind, int32_t parent, int32_t child, Value value);
void hashtable_remove(Hashtable *table, SavedKind kind, int32_t parent, int32_t child);
void hashtable_flush(Hashtable *table, int32_t parent);

/* Of every hashtable; `held` is as for ScriptEngineType.mark_handles. */
void hashtables_mark_strings(World *world);
void hashtables_mark_handles(const World *world, bool *held, uint32_t count);
