#include "wc3/world/alarms.h"

static bool is_before(const Alarm *a, const Alarm *b) {
    return a->due != b->due ? a->due < b->due : a->rank < b->rank;
}

static void put(Alarms *alarms, Alarm *alarm, uint32_t place) {
    alarms->heap.items[place - 1] = alarm;
    alarm->place = place;
}

/* Moves the alarm up or down from `place` to where it belongs. */
static void sift(Alarms *alarms, Alarm *alarm, uint32_t place) {
    Alarm **heap = alarms->heap.items;
    for (; place > 1 && is_before(alarm, heap[place / 2 - 1]); place /= 2) {
        put(alarms, heap[place / 2 - 1], place);
    }
    for (uint32_t child = place * 2; child <= alarms->heap.count; child = place * 2) {
        child += child < alarms->heap.count && is_before(heap[child], heap[child - 1]);
        if (!is_before(heap[child - 1], alarm)) {
            break;
        }
        put(alarms, heap[child - 1], place);
        place = child;
    }
    put(alarms, alarm, place);
}

void alarms_repeat(Alarms *alarms, Alarm *alarm, Time due) {
    alarm->due = due;
    if (!alarm_is_set(alarm)) {
        ARRAY_PUSH(&alarms->heap, alarm);
        alarm->place = alarms->heap.count;
    }
    sift(alarms, alarm, alarm->place);
}

void alarms_set(Alarms *alarms, Alarm *alarm, Time due) {
    alarm->rank = ++alarms->ranks_given;
    alarms_repeat(alarms, alarm, due);
}

void alarms_cancel(Alarms *alarms, Alarm *alarm) {
    if (alarm_is_set(alarm)) {
        Alarm *last = ARRAY_POP(&alarms->heap);
        if (last != alarm) {
            sift(alarms, last, alarm->place);
        }
        alarm->place = 0;
    }
}

void alarms_ring_first(Alarms *alarms, World *world) {
    Alarm *alarm = alarms->heap.items[0];
    alarms_cancel(alarms, alarm);
    alarm->ring(world, alarm->owner);
}

void alarm_sync(Sync *sync, Alarms *alarms, Alarm *alarm) {
    Time due = alarm_is_set(alarm) ? alarm->due : TIME_NEVER;
    sync_time(sync, "due", &due);
    sync_u64(sync, "rank", &alarm->rank);
    if (sync_is_loading(sync) && due != TIME_NEVER) {
        alarms_repeat(alarms, alarm, due);
    }
}
