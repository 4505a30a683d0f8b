/* Firing the events of units and other widgets. */
#pragma once

#include "wc3/world/units/unit.h"
#include "wc3/world/world.h"

/* `details` holds whatever the kind has besides the unit and its owner. */
static inline void unit_fire(World *world, const Unit *unit, EventKind kind, Event details) {
    if (world_is_listening(world, kind)) {
        details.kind = kind;
        details.player = unit->owner;
        details.subject = object_id(unit);
        events_fire(world, &details);
    }
}

/* Of an item or destructable. */
static inline void widget_fire_death(World *world, const Widget *widget) {
    Event event = event_of(EVENT_DEATH, NO_PLAYER, widget);
    events_fire(world, &event);
}
