/* TriggerWaitForSound among several seats.
 *
 * A line is often started only for the players whom it addresses, while every seat waits for it.
 * Each seat would then work out a different time, and they would drift apart. So each posts its
 * own answer, and at the end of the turn all take that of the seat that started the sound last. */
#include "wc3/natives/perception.h"

enum { TICKET, START_COUNT, START, DUE = START + 2 }; /* In a mail's numbers; a Time takes two. */

#define NEVER_STARTED (-TIME_NEVER)

static Time read_time(const Mail *mail, int index) {
    Time time;
    memcpy(&time, &mail->numbers[index], sizeof time);
    return time;
}

static void deliver_answer(Seat *seat, const Mail *mail) {
    Time start = read_time(mail, START);
    Time due = read_time(mail, DUE);
    ARRAY_EACH(SoundWait, wait, &seat->view->sound_waits.open) {
        if (wait->ticket != (uint32_t)mail->numbers[TICKET]) {
            continue;
        }
        Sound *sound = objects_find(&seat->objects, wait->sound, &SOUND_TYPE);
        if (sound && wait->start_count != (uint32_t)mail->numbers[START_COUNT]) {
            sound->is_uneven = true;
        }
        if (start > wait->start || (start == wait->start && due > wait->due)) {
            wait->start = start;
            wait->due = due;
            sleepers_move(seat->world, wait->ticket, due);
        }
    }
}

const MailType SOUND_WAIT_MAIL = {"sound_wait", deliver_answer};

static uint32_t post_answer(Seat *seat, const Sound *sound, Time due) {
    SoundWaits *waits = &seat->view->sound_waits;
    Time now = seat->world->now;
    while (waits->open.count && waits->open.items[0].began < now - MAIL_TURN) {
        ARRAY_REMOVE(&waits->open, 0);
    }
    uint32_t ticket = ++waits->last_ticket;
    SoundWait wait = {ticket, sound->object.id,       sound->start_count,
                      now,    .start = NEVER_STARTED, .due = -1};
    ARRAY_PUSH(&waits->open, wait);
    Mail mail = {&SOUND_WAIT_MAIL, .numbers = {(int32_t)ticket, (int32_t)sound->start_count}};
    Time start = sound->start_count ? sound->start : NEVER_STARTED;
    memcpy(&mail.numbers[START], &start, sizeof start);
    memcpy(&mail.numbers[DUE], &due, sizeof due);
    seat_post(seat, &mail);
    return ticket;
}

void seat_wait_for_sound(Seat *seat, const Sound *sound, Time offset) {
    World *world = seat->world;
    Time wait = sound_wait_time(seat->view, sound, offset);
    if (!seat->options.is_compared) {
        script_sleep_exactly(world, wait);
        return;
    }
    uint32_t ticket = post_answer(seat, sound, world->now + wait);
    /* Where seats are known to differ, none may wake before it has heard the others. */
    wait = sound->is_uneven ? MAX(wait, 2 * MAIL_TURN) : wait;
    if (script_sleep_exactly(world, wait)) {
        world->wake_ticket = ticket;
    }
}
