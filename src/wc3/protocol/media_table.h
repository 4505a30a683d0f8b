/* The numbers by which a level's images, fonts, models, sounds and markers' icons are sent.
 *
 * State holds names; only the sender numbers them. A slot is written once and never reused, and a
 * new level or a load begins with empty tables. Index 0 always means "none". */
#pragma once

#include "base/array.h"
#include "base/table.h"

enum { MEDIA_MAX = 16384, MEDIA_MAX_NAME_BYTES = 1024 };

typedef enum {
    MEDIA_IMAGE,
    MEDIA_FONT,
    MEDIA_MODEL,
    MEDIA_SOUND,
    MEDIA_ICON,
    MEDIA_KIND_COUNT
} MediaKind;

/* A zeroed table is empty. */
typedef struct {
    TextTable indices;
    TextArray names; /* Index 1 is the first. */
} MediaTable;

/* Gives the name's index, numbering it if it is new; 0 for no name. False if the table is full or
 * the name too long. */
bool media_table_index(MediaTable *table, const char *name, uint32_t *index);

/* NULL for an empty slot. */
const char *media_table_name(const MediaTable *table, uint32_t index);

void media_table_free(MediaTable *table);
