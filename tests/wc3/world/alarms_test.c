#include "base/hash.h"
#include "support/test.h"
#include "wc3/world/alarms.h"

enum { ALARMS = 500, STEPS = 60000 };

static void note_ringing(World *world, void *owner) {
    *(void **)(void *)world = owner;
}

static const Alarm *first_of(const Alarm *all) {
    const Alarm *first = NULL;
    for (const Alarm *alarm = all; alarm < all + ALARMS; alarm++) {
        if (alarm_is_set(alarm) && (!first || alarm->due < first->due ||
                                    (alarm->due == first->due && alarm->rank < first->rank))) {
            first = alarm;
        }
    }
    return first;
}

TEST(alarms_ring_in_order_however_they_are_set_moved_and_cancelled) {
    static const Time SPANS[] = {1, 3000, 100000, 2 * TIME_SECOND, 5 * TIME_SECOND};
    Alarm *all = ARENA_ARRAY(test_arena(), Alarm, ALARMS);
    Alarms alarms = {0};
    Time now = 0;
    for (uint64_t step = 0; step < STEPS; step++) {
        Alarm *alarm = &all[hash_mix(1, step) % ALARMS];
        const Alarm *first = first_of(all);
        uint64_t action = hash_mix(2, step) % 10;
        assert_int_equal(alarms_next(&alarms), first ? first->due : TIME_NEVER);
        if (action < 6) {
            alarm->ring = note_ringing;
            alarm->owner = alarm;
            alarms_set(&alarms, alarm,
                       now + (Time)(hash_mix(3, step) >> 1) % SPANS[step % COUNT_OF(SPANS)]);
        } else if (action < 7) {
            alarms_cancel(&alarms, alarm);
        } else if (first) {
            void *rung = NULL;
            now = first->due;
            alarms_ring_first(&alarms, (World *)(void *)&rung);
            assert_ptr_equal(rung, first);
        }
    }
    assert_true(alarms.wheel_count > 0);
    alarms_free(&alarms);
}
