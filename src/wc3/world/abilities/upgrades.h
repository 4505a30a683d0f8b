/* What researched upgrades do to the units that use them. */
#pragma once

#include "wc3/world/units/unit.h"

/* Those that can apply to the unit, for the two below. */
RawcodeList upgrades_used(const World *world, const Unit *unit);
/* Sets the levels of abilities, and so comes before they are totalled. */
void upgrades_raise_abilities(World *world, const Unit *unit, RawcodeList used);
/* Adds to the unit's bonuses and traits, after its abilities have. */
void upgrades_add(World *world, Unit *unit, RawcodeList used);
