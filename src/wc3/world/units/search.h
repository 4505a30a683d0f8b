/* Finding widgets by place, owner or type. */
#pragma once

#include "wc3/world/units/unit.h"

/* Areas count from a unit's edge and searches from its centre, so they look this much further. */
enum { WIDEST_UNIT = 200 };

/* The results of a search, which stay as they are while scripts run and make searches of their own:
 *
 *     Found found = units_in_range(world, at, 300);
 *     for (Unit *unit; (unit = unit_of(found_next(world, &found)));) { ... }
 *
 * Widgets removed meanwhile are skipped. Read to the end, or call found_close. */
typedef struct {
    uint32_t first, next, end;
} Found;

/* By their centres, in the game's order. The dead are included; the hidden and locusts are not. */
Found units_in_range(World *world, Vec2 centre, float radius);
Found units_in_bounds(World *world, Bounds bounds);
/* Newest first, with the hidden and locusts. */
Found units_of_player(World *world, int player);
Found units_of_type(World *world, uint32_t type_id);
/* By the shared selection, in the order selected. */
Found units_selected_by(World *world, int player);
/* Items or destructables, from their index. */
Found widgets_in_bounds(World *world, const Grid *grid, Bounds bounds);

/* For making other searches. */
Found found_open(const World *world);
void found_add(World *world, Found *found, Widget *widget);
Widget *found_next(World *world, Found *found);
void found_close(World *world, Found *found);
