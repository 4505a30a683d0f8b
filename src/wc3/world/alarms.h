/* What is due when: timers, timer events and sleeping threads. A binary heap of alarms that live
 * inside their owners. The heap is not saved; a load sets each alarm again. */
#pragma once

#include "state/objects.h"

typedef struct World World;

typedef struct {
    Time due;
    uint64_t rank;  /* Breaks ties: the lower rings first. */
    uint32_t place; /* In the heap, from 1; 0 while it is not set. */
    void (*ring)(World *world, void *owner);
    void *owner;
} Alarm;

typedef struct {
    ARRAY(Alarm *) heap;
    uint64_t ranks_given;
} Alarms;

static inline bool alarm_is_set(const Alarm *alarm) {
    return alarm->place != 0;
}

/* Sets or moves an alarm, behind all others of the same time. */
void alarms_set(Alarms *alarms, Alarm *alarm, Time due);

/* The same, but it keeps its rank: a periodic timer keeps the place of its first start. */
void alarms_repeat(Alarms *alarms, Alarm *alarm, Time due);

void alarms_cancel(Alarms *alarms, Alarm *alarm);

static inline Time alarms_next(const Alarms *alarms) {
    return alarms->heap.count ? alarms->heap.items[0]->due : TIME_NEVER;
}

/* Unsets the first alarm and rings it. */
void alarms_ring_first(Alarms *alarms, World *world);

/* The caller restores `ring` and `owner`. */
void alarm_sync(Sync *sync, Alarms *alarms, Alarm *alarm);
