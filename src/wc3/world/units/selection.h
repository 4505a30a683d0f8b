/* Selections. A seat's own changes at once and is only ever shown; the one that scripts read
 * changes when word of it reaches every seat. */
#pragma once

#include "wc3/world/units/unit.h"

bool unit_is_selectable(const Unit *unit);

/* Returns whether anything changed. A NULL unit, deselected, clears it. */
bool selection_set_local(World *world, const Unit *unit, bool is_selected);
/* The first unit of this seat's selection, or NULL. */
Unit *selection_local_first(const World *world);
bool selection_holds_local(const World *world, const Unit *unit);

/* As selection_set_local, for the shared selection; it fires the selection events. */
void selection_set(World *world, int player, Unit *unit, bool is_selected);
bool selection_holds(const World *world, int player, const Unit *unit);

/* Takes the unit out of every selection. */
void selection_forget(World *world, const Unit *unit);
