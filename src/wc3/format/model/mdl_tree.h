/* The syntax of MDL text: entries between commas, each perhaps with a block of entries.
 *
 *     Anim "Stand" { Interval { 0, 1000 }, NonLooping, }      static Alpha 0.5,      333: 1, */
#pragma once

#include "base/arena.h"
#include "base/common.h"

typedef struct MdlEntry MdlEntry;
struct MdlEntry {
    const char *word; /* Its first word other than `static`, or "". */
    const char *text; /* A quoted text or a second word, or "". */
    double first_number, last_number;
    MdlEntry *block, *next;
};

#define MDL_EACH(entry, parent)                                                                    \
    for (const MdlEntry *entry = (parent) ? (parent)->block : NULL; entry; entry = entry->next)

/* Gives an entry whose block is the file, or NULL. */
const MdlEntry *mdl_parse(Bytes file, Arena *arena, Error *error);

/* The first entry in the block with that word, in any case. `parent` may be NULL. */
const MdlEntry *mdl_find(const MdlEntry *parent, const char *word);

bool mdl_is(const MdlEntry *entry, const char *word);
