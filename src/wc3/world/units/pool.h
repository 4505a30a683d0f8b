/* Unit pools and item pools: types with weights, to draw from at random. */
#pragma once

#include "state/objects.h"
#include "wc3/world/random.h"

typedef struct {
    uint32_t type_id;
    float weight;
} PoolEntry;

typedef struct {
    Object object;
    ARRAY(PoolEntry) entries;
} Pool;

extern const ObjectType UNIT_POOL_TYPE, ITEM_POOL_TYPE;

/* Replaces the type's weight. One that is not positive takes it out. */
void pool_set(Pool *pool, uint32_t type_id, float weight);
/* 0 if it is empty. */
uint32_t pool_draw(const Pool *pool, Random *random);
