/* Short lists of objects, in the order added. */
#pragma once

#include "state/objects.h"

static inline bool ids_contain(const ObjectIds *ids, ObjectId id) {
    for (uint32_t i = 0; i < ids->count; i++) {
        if (ids->items[i] == id) {
            return true;
        }
    }
    return false;
}

/* Returns whether it was there. */
static inline bool ids_remove(ObjectIds *ids, ObjectId id) {
    for (uint32_t i = ids->count; i-- > 0;) {
        if (ids->items[i] == id) {
            ARRAY_REMOVE(ids, i);
            return true;
        }
    }
    return false;
}
