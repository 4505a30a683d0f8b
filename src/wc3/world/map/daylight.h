/* The time of day. It is worked out when asked for, and wakes the world only at dawn, at dusk, and
 * at the hours that triggers wait for. */
#pragma once

#include "state/sync.h"

typedef struct World World;

enum { GAME_STATE_TIME_OF_DAY = 2 }; /* The script's number. */

typedef struct {
    double hour; /* At `since`. */
    Time since;
    float scale;
    bool is_suspended, is_night, is_awake;
    Time next_change;
    float next_hour;                      /* What the clock will read then. */
    float hours, dawn, dusk, day_seconds; /* Gameplay constants. */
} Daylight;

void daylight_init(World *world);
void daylight_sync(Sync *sync, Daylight *daylight);

float daylight_hour(const World *world);
void daylight_set_hour(World *world, float hour);
void daylight_set_pace(World *world, float scale, bool is_suspended);
/* To be called for the first unit, and when a trigger begins to wait for an hour. Until then
 * nothing depends on the hour, and the world is left at rest. */
void daylight_wake(World *world);
/* For `next_change`. */
void daylight_step(World *world);
