/* A unit's abilities. So far a unit has those of its type, and no others. */
#pragma once

#include "wc3/world/units/unit.h"

static inline int32_t unit_ability_level(const World *world, const Unit *unit, uint32_t id) {
    (void)world;
    return rawcodes_contain(record_rawcodes(unit->type->record, "uabi", 0), id);
}

static inline bool unit_ability_add(World *world, Unit *unit, uint32_t id) {
    (void)world, (void)unit, (void)id;
    return false;
}

static inline bool unit_ability_remove(World *world, Unit *unit, uint32_t id) {
    return unit_ability_add(world, unit, id);
}

static inline int32_t unit_ability_set_level(World *world, Unit *unit, uint32_t id, int64_t level) {
    (void)level;
    return unit_ability_level(world, unit, id);
}
