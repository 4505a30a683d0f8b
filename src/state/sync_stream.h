/* The encoding under state/sync.h; docs/saves.md describes it. Only src/state includes this. */
#pragma once

#include "base/reader.h"
#include "state/sync.h"

typedef enum {
    FIELD_INTEGER,
    FIELD_F32,
    FIELD_F64,
    FIELD_NULL,
    FIELD_TEXT,
    FIELD_BLOCK,
    FIELD_GROUP,
    FIELD_LIST,
    FIELD_KIND_COUNT
} FieldKind;

typedef struct {
    FieldKind kind;
    uint64_t bits; /* Of a number; the count of a list. */
    Bytes bytes;   /* Of a text (with its terminator), block, group or list. */
} Field;

/* Saves, hashes or loads one field that is not a group or list. True if a load changed `field`. */
bool sync_field(Sync *sync, const char *name, Field *field);

/* While loading: finds a field of the open group without stepping over it. */
bool sync_peek(Sync *sync, const char *name, Field *field);
