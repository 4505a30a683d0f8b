/* Lets idle units sleep. One with no enemy in reach marks the sectors that it covers and leaves the
 * agenda; a unit that stirs in a sector marked by its enemies wakes them. Marks are only hints that
 * may outlive their makers, so they are not saved. */
#pragma once

#include "wc3/world/units/unit.h"

typedef struct {
    uint32_t players;
    float reach; /* The longest of those who marked it. */
} Sector;

typedef struct {
    Lattice lattice;
    Sector *sectors;
} Sentries;

void sentries_init(Sentries *sentries, Bounds bounds);
void sentries_free(Sentries *sentries);

void sentries_post(World *world, Unit *unit);
/* The unit has moved, appeared, or become a target. */
void sentries_alert(World *world, const Unit *unit);
/* Who is an enemy, or awake, may have changed. */
void sentries_rouse_all(World *world);
