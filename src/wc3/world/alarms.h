/* What is due when: timers, timer events and sleeping threads. Alarms live inside their owners.
 *
 * A heap orders them. When there are many, those of the next two seconds wait unsorted in a wheel
 * with a slot for each millisecond, and join the heap a slot at a time: so it stays small, and an
 * alarm costs the same among ten thousand as among a hundred. None of this is saved; a load sets
 * each alarm again. */
#pragma once

#include "state/objects.h"

typedef struct World World;

typedef struct {
    Time due;
    uint64_t rank;  /* Breaks ties: the lower rings first. */
    uint32_t place; /* In the heap or its slot, from 1; 0 while it is not set. */
    bool is_in_wheel;
    void (*ring)(World *world, void *owner);
    void *owner;
    /* What ringing will probably read, to be fetched into the cache beforehand. They may be stale.
     */
    const void *hints[4];
} Alarm;

/* With a copy of what orders it, so that sifting reads only the heap. */
typedef struct {
    Time due;
    uint64_t rank;
    Alarm *alarm;
} AlarmEntry;

typedef ARRAY(AlarmEntry) AlarmEntries;

typedef struct {
    AlarmEntries heap;    /* Its first is the first of all. */
    AlarmEntries *wheel;  /* NULL until it is needed. */
    uint32_t wheel_count; /* Of the alarms in all its slots. */
    int64_t rung_slot;    /* Slots count from time 0. The wheel holds those after this one, */
    int64_t first_slot;   /* and nothing before this one. */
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
    return alarms->heap.count ? alarms->heap.items[0].due : TIME_NEVER;
}

/* Unsets the first alarm and rings it. */
void alarms_ring_first(Alarms *alarms, World *world);

void alarms_free(Alarms *alarms);

/* The caller restores `ring` and `owner`. */
void alarm_sync(Sync *sync, Alarms *alarms, Alarm *alarm);
