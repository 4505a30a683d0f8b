/* war3map.w3u and its siblings: the objects that a map makes or changes. Versions 1 to 3. */
#pragma once

#include "base/arena.h"
#include "base/common.h"

typedef enum { CHANGE_INTEGER, CHANGE_REAL, CHANGE_UNSIGNED_REAL, CHANGE_TEXT } ChangeType;

typedef struct {
    uint32_t field;
    uint32_t level;  /* Or a doodad's variation. 0 for a field without levels. */
    uint32_t column; /* Of an ability's data: 1 for A. Else 0. */
    ChangeType type;
    union {
        int32_t integer;
        float real;
        const char *text; /* Points into the file. */
    };
} FieldChange;

typedef struct {
    uint32_t id, base; /* The same for a standard object. */
    FieldChange *fields;
    uint32_t field_count;
} ObjectChange;

typedef struct {
    ObjectChange *items;
    uint32_t count;
} ObjectChanges;

/* Abilities, upgrades and doodads have levels. On failure `changes` has the whole objects before
 * the fault. */
bool object_changes_read(Bytes bytes, bool has_levels, Arena *arena, ObjectChanges *changes,
                         Error *error);
