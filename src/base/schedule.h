/* What is due when. Appointments live inside their owners, and must not move while they are set.
 *
 * A heap orders them. When there are many, those of the next two seconds wait unsorted in a wheel
 * with a slot for each millisecond, and join the heap a slot at a time: so it stays small, and an
 * appointment costs the same among ten thousand as among a hundred. A zeroed Schedule is empty. It
 * is not saved; a load sets each appointment again. */
#pragma once

#include "base/array.h"
#include "base/clock.h"
#include "base/common.h"

typedef struct {
    Time due;
    uint64_t rank;  /* Breaks ties: the lower comes first. */
    uint32_t place; /* In the heap or its slot, from 1; 0 while it is not set. */
    bool is_in_wheel;
} Appointment;

/* With a copy of what orders it, so that sifting reads only the heap. */
typedef struct {
    Time due;
    uint64_t rank;
    Appointment *appointment;
} ScheduleEntry;

typedef ARRAY(ScheduleEntry) ScheduleEntries;

typedef struct {
    ScheduleEntries heap;   /* Its first is the first of all. */
    ScheduleEntries *wheel; /* NULL until it is needed. */
    uint32_t wheel_count;   /* Of the appointments in all its slots. */
    int64_t taken_slot;     /* Slots count from time 0. The wheel holds those after this one, */
    int64_t first_slot;     /* and nothing before this one. */
    uint64_t ranks_given;
    /* Optional: told of a slot's entries shortly before they are due, to bring what their owners
     * will read into the cache. */
    void (*fetch_ahead)(const ScheduleEntries *entries);
} Schedule;

static inline bool appointment_is_set(const Appointment *appointment) {
    return appointment->place != 0;
}

/* TIME_NEVER unless it is set. */
static inline Time appointment_time(const Appointment *appointment) {
    return appointment_is_set(appointment) ? appointment->due : TIME_NEVER;
}

/* Sets or moves an appointment, behind all others of the same time. TIME_NEVER cancels it. */
void schedule_set(Schedule *schedule, Appointment *appointment, Time due);

/* The same, but with the rank that the appointment has. */
void schedule_keep_rank(Schedule *schedule, Appointment *appointment, Time due);

void schedule_cancel(Schedule *schedule, Appointment *appointment);

static inline Time schedule_next(const Schedule *schedule) {
    return schedule->heap.count ? schedule->heap.items[0].due : TIME_NEVER;
}

/* Unsets the first, which must exist and be due. */
Appointment *schedule_take(Schedule *schedule);

void schedule_free(Schedule *schedule);
