#include "wc3/world/alarms.h"

#include "base/memory.h"

/* Four children to a node halve the levels, and lie side by side in memory. */
enum { CHILDREN = 4 };

enum { SLOT_TIME = 1024, SLOTS = 2048, FEWEST_FOR_WHEEL = 64 };
enum { OWNER_BYTES = 160 }; /* About what ringing reads of one. */

/* Without branches: which of two is first is a coin's toss. */
static bool is_before(const AlarmEntry *a, const AlarmEntry *b) {
    return (a->due < b->due) | ((a->due == b->due) & (a->rank < b->rank));
}

static void put(AlarmEntry *heap, AlarmEntry entry, uint32_t index) {
    heap[index] = entry;
    entry.alarm->place = index + 1;
}

static uint32_t earliest_from(const AlarmEntry *heap, uint32_t first, uint32_t count) {
    if (first + CHILDREN <= count) {
        uint32_t left = first + is_before(&heap[first + 1], &heap[first]);
        uint32_t right = first + 2 + is_before(&heap[first + 3], &heap[first + 2]);
        return left + (right - left) * is_before(&heap[right], &heap[left]);
    }
    uint32_t earliest = first;
    for (uint32_t other = first + 1; other < count; other++) {
        earliest = is_before(&heap[other], &heap[earliest]) ? other : earliest;
    }
    return earliest;
}

/* Moves the entry up or down from `index` to where it belongs. */
static void sift(Alarms *alarms, AlarmEntry entry, uint32_t index) {
    AlarmEntry *heap = alarms->heap.items;
    while (index > 0 && is_before(&entry, &heap[(index - 1) / CHILDREN])) {
        put(heap, heap[(index - 1) / CHILDREN], index);
        index = (index - 1) / CHILDREN;
    }
    while (index * CHILDREN + 1 < alarms->heap.count) {
        uint32_t child = earliest_from(heap, index * CHILDREN + 1, alarms->heap.count);
        if (!is_before(&heap[child], &entry)) {
            break;
        }
        put(heap, heap[child], index);
        index = child;
    }
    put(heap, entry, index);
}

static void add_to_heap(Alarms *alarms, AlarmEntry entry) {
    entry.alarm->is_in_wheel = false;
    ARRAY_PUSH(&alarms->heap, entry);
    sift(alarms, entry, alarms->heap.count - 1);
}

static int64_t slot_of(Time due) {
    return due / SLOT_TIME;
}

static bool belongs_in_wheel(const Alarms *alarms, int64_t slot) {
    return alarms->heap.count + alarms->wheel_count >= FEWEST_FOR_WHEEL &&
           slot > MAX(slot_of(alarms_next(alarms)), alarms->rung_slot) &&
           slot < alarms->rung_slot + SLOTS;
}

static void add_to_wheel(Alarms *alarms, AlarmEntry entry, int64_t slot) {
    alarms->wheel = alarms->wheel ? alarms->wheel : NEW_ARRAY(AlarmEntries, SLOTS);
    AlarmEntries *entries = &alarms->wheel[slot % SLOTS];
    ARRAY_PUSH(entries, entry);
    entry.alarm->place = entries->count;
    entry.alarm->is_in_wheel = true;
    alarms->first_slot = alarms->wheel_count++ ? MIN(alarms->first_slot, slot) : slot;
}

static void take_from_wheel(Alarms *alarms, const Alarm *alarm) {
    AlarmEntries *entries = &alarms->wheel[slot_of(alarm->due) % SLOTS];
    put(entries->items, ARRAY_POP(entries), alarm->place - 1);
    alarms->wheel_count--;
}

static void turn_wheel(Alarms *alarms) {
    while (alarms->wheel_count > 0 && alarms->first_slot <= slot_of(alarms_next(alarms))) {
        AlarmEntries *entries = &alarms->wheel[alarms->first_slot++ % SLOTS];
        ARRAY_EACH(const AlarmEntry, entry, entries) {
            prefetch(entry->alarm, sizeof(Alarm));
        }
        ARRAY_EACH(const AlarmEntry, entry, entries) {
            prefetch(entry->alarm->owner, OWNER_BYTES);
            for (size_t i = 0; i < COUNT_OF(entry->alarm->hints); i++) {
                prefetch(entry->alarm->hints[i], 1);
            }
        }
        ARRAY_EACH(const AlarmEntry, entry, entries) {
            add_to_heap(alarms, *entry);
        }
        alarms->wheel_count -= entries->count;
        ARRAY_FREE(entries);
    }
}

void alarms_repeat(Alarms *alarms, Alarm *alarm, Time due) {
    alarms_cancel(alarms, alarm);
    alarm->due = due;
    AlarmEntry entry = {due, alarm->rank, alarm};
    if (belongs_in_wheel(alarms, slot_of(due))) {
        add_to_wheel(alarms, entry, slot_of(due));
    } else {
        add_to_heap(alarms, entry);
    }
}

void alarms_set(Alarms *alarms, Alarm *alarm, Time due) {
    alarm->rank = ++alarms->ranks_given;
    alarms_repeat(alarms, alarm, due);
}

void alarms_cancel(Alarms *alarms, Alarm *alarm) {
    if (!alarm_is_set(alarm)) {
        return;
    }
    if (alarm->is_in_wheel) {
        take_from_wheel(alarms, alarm);
    } else {
        AlarmEntry last = ARRAY_POP(&alarms->heap);
        if (last.alarm != alarm) {
            sift(alarms, last, alarm->place - 1);
        }
        turn_wheel(alarms);
    }
    alarm->place = 0;
}

void alarms_ring_first(Alarms *alarms, World *world) {
    Alarm *alarm = alarms->heap.items[0].alarm;
    alarms->rung_slot = MAX(alarms->rung_slot, slot_of(alarm->due));
    alarms_cancel(alarms, alarm);
    alarm->ring(world, alarm->owner);
}

void alarms_free(Alarms *alarms) {
    for (int slot = 0; alarms->wheel && slot < SLOTS; slot++) {
        ARRAY_FREE(&alarms->wheel[slot]);
    }
    free(alarms->wheel);
    ARRAY_FREE(&alarms->heap);
}

void alarm_sync(Sync *sync, Alarms *alarms, Alarm *alarm) {
    Time due = alarm_is_set(alarm) ? alarm->due : TIME_NEVER;
    sync_time(sync, "due", &due);
    sync_u64(sync, "rank", &alarm->rank);
    if (sync_is_loading(sync) && due != TIME_NEVER) {
        alarms_repeat(alarms, alarm, due);
    }
}
