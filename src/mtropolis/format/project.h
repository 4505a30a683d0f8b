/* What a title's boot stream holds: settings, labels, the alias palette, and the tree down to its
 * scenes. */
#pragma once

#include "base/arena.h"
#include "mtropolis/format/assets.h"
#include "mtropolis/format/objects.h"

/* Elements, behaviors and label groups nest at most this deep, so callers may recurse. */
enum { TITLE_MAX_DEPTH = 200 };

typedef enum { PLATFORM_WINDOWS, PLATFORM_MAC, PLATFORM_CROSS } DataPlatform;

/* The label map, flattened depth first. Depth 0 is a supergroup, whose `label.id` is 0. */
typedef struct {
    DataLabel label;
    const char *name;
    uint32_t depth;
    bool is_group;
} DataLabelEntry;

typedef struct {
    int32_t platform; /* DataPlatform */
    int32_t version;  /* 1 or 2. */
    DataPoint size;
    int32_t depth; /* Bits per pixel. */
    DataLabelEntry *labels;
    uint32_t label_count;
    DataLabelEntry *sorted_labels; /* The same, by group and id. */
    uint32_t author_group;         /* The supergroup of the author messages. */
    DataObject **palette;          /* The originals of aliases; number n is at n - 1. */
    uint32_t palette_count;
    uint32_t asset_count; /* Asset ids run from 1 to this; some may be unused. */
    DataObject *root;
} DataProject;

#define DATA_AUTHOR_MESSAGES "Author Messages"

/* Fills in `sorted_labels` and `author_group`, once `labels` is complete. */
void data_index_labels(DataProject *project, Arena *arena);

/* NULL if the project has no such label. */
const char *data_label_name(const DataProject *project, DataLabel label);

/* The name of the author message whose event info is `id`, or NULL. */
const char *data_author_message_name(const DataProject *project, uint32_t id);

/* The original that `alias` stands for; NULL if its number is out of range or names debris. */
const DataObject *data_alias_original(const DataProject *project, const DataObject *alias);
