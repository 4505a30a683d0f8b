/* Units as a game cache keeps them, for a campaign's next level: type, attributes, experience,
 * skills and items. */
#pragma once

#include "wc3/world/units/unit.h"

void unit_store(const World *world, const Unit *unit, Buffer *stored);
/* The spawn's type is ignored. NULL if the bytes are damaged, or this map lacks the type. */
Unit *unit_restore(World *world, Bytes stored, UnitSpawn spawn);
