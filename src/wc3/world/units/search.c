#include "wc3/world/units/search.h"

#include "wc3/world/simulation_state.h"

/* Results lie on one stack, each search's above those of the searches still being read. */
Found found_open(const World *world) {
    uint32_t top = world->simulation->found.count;
    return (Found){top, top, top};
}

void found_add(World *world, Found *found, Widget *widget) {
    ARRAY_PUSH(&world->simulation->found, widget);
    found->end++;
}

Widget *found_next(World *world, Found *found) {
    while (found->next < found->end) {
        Widget *widget = world->simulation->found.items[found->next++];
        if (!widget->is_removed) {
            return widget;
        }
    }
    found_close(world, found);
    return NULL;
}

void found_close(World *world, Found *found) {
    world->simulation->found.count = found->first;
    found->next = found->end;
}

static Found units_in_area(World *world, Bounds bounds, Vec2 centre, float radius) {
    Found found = found_open(world);
    GridScan scan = grid_scan(&world->simulation->units, bounds, GRID_ANY_TAG);
    for (GridLink *link; (link = grid_next(&scan));) {
        Unit *unit = OWNER_OF(link, Unit, widget.link);
        if (bounds_contain(bounds, unit->widget.at) &&
            point_is_within(unit->widget.at, centre, radius) &&
            !unit_has_status(unit, STATUS_LOCUST)) {
            found_add(world, &found, &unit->widget);
        }
    }
    return found;
}

Found units_in_range(World *world, Vec2 centre, float radius) {
    return units_in_area(world, bounds_around(centre, radius), centre, radius);
}

Found units_in_bounds(World *world, Bounds bounds) {
    return units_in_area(world, bounds, (Vec2){0, 0}, INFINITY);
}

Found units_of_player(World *world, int player) {
    Found found = found_open(world);
    ESTATE_EACH_UNIT(unit, estate_of(world, player)) {
        found_add(world, &found, &unit->widget);
    }
    return found;
}

Found units_of_type(World *world, uint32_t type_id) {
    Found found = found_open(world);
    for (Object *object = objects_list(world->objects, &UNIT_TYPE)->last; object != NULL;
         object = object->previous) {
        Widget *widget = (Widget *)object;
        if (widget->type_id == type_id) {
            found_add(world, &found, widget);
        }
    }
    return found;
}

Found units_selected_by(World *world, int player) {
    Found found = found_open(world);
    ARRAY_EACH(ObjectId, id, &estate_of(world, player)->selection) {
        Unit *unit = unit_find(world, *id);
        if (unit != NULL) {
            found_add(world, &found, &unit->widget);
        }
    }
    return found;
}

Found widgets_in_bounds(World *world, const Grid *grid, Bounds bounds) {
    Found found = found_open(world);
    GridScan scan = grid_scan(grid, bounds, GRID_ANY_TAG);
    for (GridLink *link; (link = grid_next(&scan));) {
        Widget *widget = OWNER_OF(link, Widget, link);
        if (bounds_contain(bounds, widget->at)) {
            found_add(world, &found, widget);
        }
    }
    return found;
}
