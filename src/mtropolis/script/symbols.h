/* What the names in title source stand for. The compiler asks in order to find an object or label;
 * the decompiler asks the same questions, to print a name only where it will be found again. */
#pragma once

#include "base/array.h"
#include "base/table.h"
#include "mtropolis/format/project.h"

/* Zero it and set `project`, whose palette and root must be there before objects are added. */
typedef struct {
    const DataProject *project;

    ARRAY(const DataObject *) objects; /* The tables hold indices into this. */
    IntTable in_scope;                 /* By list and name, and by list and GUID. */
    IntTable anywhere;                 /* By category and name. */
    IntTable guid_uses;
    IntTable pinned; /* GUIDs that the decompiler printed as numbers, and so must keep. */

    ARRAY(DataLabelEntry) labels; /* Those declared, and after them those made on first use. */
    uint32_t declared_label_count, highest_label_id;
    TextTable groups, messages, other_labels;
} Symbols;

typedef enum { SYMBOL_ANY, SYMBOL_VARIABLE, SYMBOL_SCENE, SYMBOL_ORIGINAL } SymbolCategory;

void symbols_free(Symbols *symbols);

/* Adds one object, and not those in it. Its parent, name and GUID must be final. */
void symbols_add_object(Symbols *symbols, const DataObject *object);

/* An object's name; for an alias that has none, its original's. */
const char *symbols_name_of(const Symbols *symbols, const DataObject *object);

/* The child of `owner` that has `name` or, if that is NULL, `guid`. */
const DataObject *symbols_find_child(const Symbols *symbols, const DataObject *owner,
                                     const char *name, uint32_t guid);

/* The first of that name in the title. `is_only` may be NULL. */
const DataObject *symbols_find_anywhere(const Symbols *symbols, SymbolCategory category,
                                        const char *name, bool *is_only);

/* The reference that `name` compiles to in `from`; false if it means no object there. In the
 * palette it may also mean something of that `category` at the place where an alias is put. */
bool symbols_refer(const Symbols *symbols, const DataObject *from, const char *name,
                   SymbolCategory category, DataReference *reference);

/* A name that compiles to the equivalent of `reference`. Else NULL, and its GUID is pinned. */
const char *symbols_name_for(Symbols *symbols, const DataObject *from, DataReference reference,
                             SymbolCategory category);

/* Declares a label, in the order of the label map, before any is made on first use. */
void symbols_declare_label(Symbols *symbols, DataLabelEntry entry);

/* The author message, or the other label, of that name; NULL if there is none. */
const DataLabelEntry *symbols_find_message(const Symbols *symbols, const char *name);
const DataLabelEntry *symbols_find_label(const Symbols *symbols, const char *name);

/* Finds the label, or else adds it to the supergroup called `group`. Borrows both names. */
DataLabel symbols_need_label(Symbols *symbols, const char *group, const char *name);

/* Gives `project` the whole label map. */
void symbols_export_labels(const Symbols *symbols, DataProject *project, Arena *arena);
