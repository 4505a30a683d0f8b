/* The widgets that have something due, soonest first; ties go to the oldest. It is not saved: each
 * widget knows its own time. */
#pragma once

#include "wc3/world/units/widget.h"

/* TIME_NEVER takes the widget off. */
static inline void agenda_set(Schedule *agenda, Widget *widget, Time due) {
    if (due != appointment_time(&widget->call)) {
        /* Not by id: objects that only one seat has made can shift those. */
        widget->call.rank = (uint64_t)widget->kind << 32 | widget->object.serial;
        schedule_keep_rank(agenda, &widget->call, due);
    }
}

/* Takes off the first, which must be due. */
static inline Widget *agenda_take(Schedule *agenda) {
    return OWNER_OF(schedule_take(agenda), Widget, call);
}
