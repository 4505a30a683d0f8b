/* The widgets that have something due, soonest first; ties go to the oldest. It is not saved: each
 * widget knows its own time. */
#pragma once

#include "wc3/world/units/widget.h"

typedef struct {
    Time due;
    uint64_t rank;
    Widget *widget;
} AgendaEntry;

typedef ARRAY(AgendaEntry) Agenda;

/* TIME_NEVER takes the widget off. */
void agenda_set(Agenda *agenda, Widget *widget, Time due);

static inline Time agenda_next_time(const Agenda *agenda) {
    return agenda->count > 0 ? agenda->items[0].due : TIME_NEVER;
}
