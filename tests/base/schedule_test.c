#include "base/hash.h"
#include "base/schedule.h"
#include "support/test.h"

enum { APPOINTMENTS = 500, STEPS = 60000 };

static const Appointment *first_of(const Appointment *all) {
    const Appointment *first = NULL;
    for (const Appointment *appointment = all; appointment < all + APPOINTMENTS; appointment++) {
        if (appointment_is_set(appointment) &&
            (!first || appointment->due < first->due ||
             (appointment->due == first->due && appointment->rank < first->rank))) {
            first = appointment;
        }
    }
    return first;
}

TEST(appointments_come_in_order_however_they_are_set_moved_and_cancelled) {
    static const Time SPANS[] = {1, 3000, 100000, 2 * TIME_SECOND, 5 * TIME_SECOND};
    Appointment *all = ARENA_ARRAY(test_arena(), Appointment, APPOINTMENTS);
    Schedule schedule = {0};
    Time now = 0;
    for (uint64_t step = 0; step < STEPS; step++) {
        Appointment *appointment = &all[hash_mix(1, step) % APPOINTMENTS];
        const Appointment *first = first_of(all);
        uint64_t action = hash_mix(2, step) % 10;
        assert_int_equal(schedule_next(&schedule), first ? first->due : TIME_NEVER);
        if (action < 6) {
            schedule_set(&schedule, appointment,
                         now + (Time)(hash_mix(3, step) >> 1) % SPANS[step % COUNT_OF(SPANS)]);
        } else if (action < 7) {
            schedule_cancel(&schedule, appointment);
        } else if (first) {
            now = first->due;
            assert_ptr_equal(schedule_take(&schedule), first);
        }
    }
    assert_true(schedule.wheel_count > 0);
    schedule_free(&schedule);
}
