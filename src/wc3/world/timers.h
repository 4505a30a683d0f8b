/* The script's timers, with the retail game's readings and quirks. */
#pragma once

#include "wc3/world/alarms.h"
#include "wc3/world/script.h"

/* What a timeout of zero or less becomes. */
#define TIMER_SHORTEST ((Time)100)

typedef struct {
    Object object;
    Alarm alarm;
    Code callback;
    float timeout;  /* As the script gave it. */
    Time span;      /* Of the present countdown: the timeout, or what a pause left. */
    Time remaining; /* While it is not running. */
    bool is_periodic;
    bool is_paused;
    bool repeats_once; /* A resumed periodic timer runs one more whole timeout, then stops. */
} Timer;

extern const ObjectType TIMER_TYPE;

void timer_start(World *world, Timer *timer, float seconds, bool is_periodic, Code callback);
void timer_pause(World *world, Timer *timer);
void timer_resume(World *world, Timer *timer);
void timer_destroy(World *world, Timer *timer);
Time timer_remaining(const World *world, const Timer *timer);
Time timer_elapsed(const World *world, const Timer *timer);
