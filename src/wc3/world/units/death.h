/* Death and what follows: bounty, decay, timed life and coming back. */
#pragma once

#include "wc3/world/units/unit.h"

/* `killer` may be NULL. */
void unit_kill(World *world, Unit *unit, Unit *killer);
/* Brings a dead unit back where it lies, with that share of its life. */
void unit_resurrect(World *world, Unit *unit, float life_share);
/* NULL if the type leaves no corpse. */
Unit *unit_create_corpse(World *world, UnitSpawn spawn);

void unit_suspend_decay(World *world, Unit *unit, bool is_suspended);
/* For ALARM_DECAY. */
void unit_decay(World *world, Unit *unit);

void unit_apply_timed_life(World *world, Unit *unit, uint32_t buff, Time duration);
/* Stops or restarts that clock to match the unit's pauses. */
void unit_update_timed_life(World *world, Unit *unit);
