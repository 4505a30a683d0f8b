#include "wc3/world/units/agenda.h"

static bool is_before(const AgendaEntry *a, const AgendaEntry *b) {
    return a->due != b->due ? a->due < b->due : a->rank < b->rank;
}

static void put(Agenda *agenda, uint32_t index, AgendaEntry entry) {
    agenda->items[index] = entry;
    entry.widget->agenda_place = index + 1;
}

/* Fills the gap at `index` of the binary heap with `entry`, wherever that belongs. */
static void settle(Agenda *agenda, uint32_t index, AgendaEntry entry) {
    const AgendaEntry *items = agenda->items;
    for (; index > 0 && is_before(&entry, &items[(index - 1) / 2]); index = (index - 1) / 2) {
        put(agenda, index, items[(index - 1) / 2]);
    }
    for (uint32_t child = 2 * index + 1; child < agenda->count; child = 2 * index + 1) {
        child += child + 1 < agenda->count && is_before(&items[child + 1], &items[child]);
        if (!is_before(&items[child], &entry)) {
            break;
        }
        put(agenda, index, items[child]);
        index = child;
    }
    put(agenda, index, entry);
}

void agenda_set(Agenda *agenda, Widget *widget, Time due) {
    uint32_t place = widget->agenda_place;
    if (place != 0 && due == widget->due) {
        return;
    }
    widget->due = due;
    if (due != TIME_NEVER) {
        /* Not by id: objects that only one seat has made can shift those. */
        AgendaEntry entry = {due, (uint64_t)widget->kind << 32 | widget->object.serial, widget};
        if (place == 0) {
            ARRAY_PUSH(agenda, entry);
            place = agenda->count;
        }
        settle(agenda, place - 1, entry);
    } else if (place != 0) {
        widget->agenda_place = 0;
        AgendaEntry last = ARRAY_POP(agenda);
        if (place <= agenda->count) {
            settle(agenda, place - 1, last);
        }
    }
}
