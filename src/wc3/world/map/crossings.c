#include "wc3/world/map/crossings.h"

#include "base/memory.h"
#include "wc3/world/regions.h"
#include "wc3/world/simulation_state.h"
#include "wc3/world/units/search.h"
#include "wc3/world/units/unit_events.h"

#include <string.h>

enum { SECTOR_SIZE = 512, SECTOR_BITS = 64 };
#define LOOK_PERIOD (4 * MOTION_STEP)

void crossings_init(Crossings *crossings, Bounds bounds) {
    *crossings = (Crossings){.next_look = TIME_NEVER, .lattice = lattice_over(bounds, SECTOR_SIZE)};
    crossings->sectors = NEW_ARRAY(uint64_t, lattice_size(&crossings->lattice));
}

void crossings_free(Crossings *crossings) {
    ARRAY_EACH(RangeWatch, watch, &crossings->ranges) {
        ARRAY_FREE(&watch->inside);
    }
    ARRAY_FREE(&crossings->ranges);
    ARRAY_FREE(&crossings->regions);
    free(crossings->sectors);
}

void crossings_sync(Sync *sync, Crossings *crossings) {
    SYNC_ARRAY(sync, "range_watches", &crossings->ranges, i) {
        sync_id(sync, "registration", &crossings->ranges.items[i].registration);
        SYNC_NUMBERS(sync, "inside", &crossings->ranges.items[i].inside);
    }
    sync_time(sync, "next_look", &crossings->next_look);
    sync_bool(sync, "has_rescuable", &crossings->has_rescuable);
}

static void index_regions(World *world, Crossings *crossings) {
    crossings->is_stale = false;
    crossings->regions.count = 0;
    memset(crossings->sectors, 0, lattice_size(&crossings->lattice) * sizeof(uint64_t));
    OBJECTS_EACH(Region, region, world->objects, &REGION_TYPE) {
        WatchedRegion watched = {object_id(region)};
        bool is_watched = events_first(world, EVENT_ENTER_REGION, watched.region) != NULL ||
                          events_first(world, EVENT_LEAVE_REGION, watched.region) != NULL;
        if (!is_watched || !region_bounds(region, &watched.bounds)) {
            continue;
        }
        CellSpan span = lattice_span(&crossings->lattice, watched.bounds);
        for (int32_t row = span.bottom; row <= span.top; row++) {
            for (int32_t column = span.left; column <= span.right; column++) {
                crossings->sectors[row * crossings->lattice.columns + column] |=
                    (uint64_t)1 << crossings->regions.count % SECTOR_BITS;
            }
        }
        ARRAY_PUSH(&crossings->regions, watched);
    }
}

static bool holds(const World *world, const WatchedRegion *watched, const Vec2 *at) {
    if (at == NULL || !bounds_contain(watched->bounds, *at)) {
        return false;
    }
    const Region *region = objects_find(world->objects, watched->region, &REGION_TYPE);
    return region != NULL && region_contains(region, *at);
}

typedef struct {
    ObjectId region;
    EventKind kind;
} Crossing;

static void announce(World *world, const Unit *unit, Crossing crossing) {
    Event event = event_of(crossing.kind, unit->owner, unit);
    event.other = crossing.region;
    REGISTRATIONS_EACH(registration, world, crossing.kind, crossing.region) {
        if (registration_accepts(world, registration, &event)) {
            registration_defer(world, registration, &event);
        }
    }
}

/* Filters may change the regions, so the crossings are all listed before any is announced. They go
 * in the order in which the regions were made. */
static void cross_regions(World *world, const Unit *unit, const Vec2 *from, uint64_t near) {
    const Crossings *crossings = &world->simulation->crossings;
    ARRAY(Crossing) crossed = {0};
    for (uint32_t base = 0; base < crossings->regions.count; base += SECTOR_BITS) {
        for (uint64_t bits = near; bits != 0; bits &= bits - 1) {
            uint32_t index = base + (uint32_t)__builtin_ctzll(bits);
            if (index >= crossings->regions.count) {
                break;
            }
            const WatchedRegion *watched = &crossings->regions.items[index];
            bool is_inside = holds(world, watched, &unit->widget.at);
            if (is_inside != holds(world, watched, from)) {
                ARRAY_PUSH(&crossed, ((Crossing){watched->region, is_inside ? EVENT_ENTER_REGION
                                                                            : EVENT_LEAVE_REGION}));
            }
        }
    }
    ARRAY_EACH(Crossing, crossing, &crossed) {
        announce(world, unit, *crossing);
    }
    ARRAY_FREE(&crossed);
}

static bool in_same_cell(Vec2 a, Vec2 b) {
    return floorf(a.x / REGION_CELL_SIZE) == floorf(b.x / REGION_CELL_SIZE) &&
           floorf(a.y / REGION_CELL_SIZE) == floorf(b.y / REGION_CELL_SIZE);
}

void crossings_unit_moved(World *world, Unit *unit, const Vec2 *from) {
    Crossings *crossings = &world->simulation->crossings;
    crossings_stir(world);
    if (crossings->is_stale) {
        index_regions(world, crossings);
    }
    if (crossings->regions.count == 0 || (from != NULL && in_same_cell(*from, unit->widget.at))) {
        return;
    }
    uint64_t near = crossings->sectors[lattice_cell(&crossings->lattice, unit->widget.at)];
    near |= from != NULL ? crossings->sectors[lattice_cell(&crossings->lattice, *from)] : 0;
    if (near != 0) {
        cross_regions(world, unit, from, near);
    }
}

void crossings_watch_range(World *world, const Registration *registration) {
    ARRAY_PUSH(&world->simulation->crossings.ranges, ((RangeWatch){object_id(registration)}));
    crossings_stir(world);
}

void crossings_stir(World *world) {
    Crossings *crossings = &world->simulation->crossings;
    if (crossings->next_look == TIME_NEVER &&
        (crossings->ranges.count > 0 || crossings->has_rescuable || crossings->has_rescuers)) {
        crossings->next_look = (world->now / LOOK_PERIOD + 1) * LOOK_PERIOD;
    }
}

/* The ids as a set, which is made when it is first asked. */
static bool was_inside(const ObjectIds *before, IntTable *set, ObjectId id) {
    enum { SHORT_LIST = 32 };
    if (before->count <= SHORT_LIST) {
        return ids_contain(before, id);
    }
    for (uint32_t i = set->count ? before->count : 0; i < before->count; i++) {
        int_table_put(set, before->items[i], 1);
    }
    return int_table_find(set, id) != NULL;
}

/* Notes who is within range now, and returns those who were not before. */
static Found find_newcomers(World *world, RangeWatch *watch, const Unit *centre, float range) {
    Found newcomers = found_open(world);
    ObjectIds before = watch->inside;
    IntTable set = {0};
    ObjectIds *inside = &watch->inside;
    GridScan scan = grid_scan(&world->simulation->units,
                              bounds_around(centre->widget.at, range + WIDEST_UNIT), GRID_ANY_TAG);
    *inside = (ObjectIds){0};
    for (GridLink *link; (link = grid_next(&scan));) {
        Unit *unit = OWNER_OF(link, Unit, widget.link);
        if (unit != centre && !unit->widget.is_dead && !unit_has_status(unit, STATUS_LOCUST) &&
            point_is_within(unit->widget.at, centre->widget.at,
                            range + MIN(unit->stats.collision, WIDEST_UNIT))) {
            bool has_kept_place =
                inside->count < before.count && before.items[inside->count] == object_id(unit);
            if (!has_kept_place && !was_inside(&before, &set, object_id(unit))) {
                found_add(world, &newcomers, &unit->widget);
            }
            ARRAY_PUSH(inside, object_id(unit));
        }
    }
    ARRAY_FREE(&before);
    int_table_free(&set);
    return newcomers;
}

/* False if the watch is over. Filters may add watches, which moves `watch`. */
static bool look_at_range(World *world, RangeWatch *watch) {
    const Registration *registration =
        objects_find(world->objects, watch->registration, &REGISTRATION_TYPE);
    const Unit *centre = registration != NULL ? unit_find(world, registration->source) : NULL;
    if (centre == NULL || !world_make_room(world, 0)) {
        return false;
    }
    size_t before = ARRAY_BYTES(&watch->inside);
    Found newcomers = find_newcomers(world, watch, centre, registration->limit);
    world_make_room(world, MAX(ARRAY_BYTES(&watch->inside), before) - before);
    for (const Unit *unit; (unit = unit_of(found_next(world, &newcomers)));) {
        Event event = event_of(EVENT_UNIT_IN_RANGE, unit->owner, unit);
        if (!object_is_gone(registration) && registration_accepts(world, registration, &event)) {
            registration_defer(world, registration, &event);
        }
    }
    return true;
}

/* Watches that filters add meanwhile wait for the next look, or this one might never end. */
static void look_at_ranges(World *world, Crossings *crossings) {
    uint32_t old_count = crossings->ranges.count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < crossings->ranges.count; i++) {
        if (i >= old_count || look_at_range(world, &crossings->ranges.items[i])) {
            crossings->ranges.items[kept++] = crossings->ranges.items[i];
        } else {
            ARRAY_FREE(&crossings->ranges.items[i].inside);
        }
    }
    crossings->ranges.count = kept;
}

static const Unit *find_rescuer(const World *world, const Unit *captive) {
    uint32_t players = (estate_of(world, captive->owner)->rescuers | captive->rescuable_by) &
                       ~player_bit(captive->owner);
    if (players == 0 || !unit_is_alive(captive) || !unit_is_present(captive)) {
        return NULL;
    }
    float range = captive->rescue_range + captive->stats.collision;
    GridScan scan =
        grid_scan(&world->simulation->units, bounds_around(captive->widget.at, range), players);
    for (GridLink *link; (link = grid_next(&scan));) {
        const Unit *unit = OWNER_OF(link, Unit, widget.link);
        if ((player_bit(unit->owner) & players) != 0 && !unit->widget.is_dead &&
            !unit_has_status(unit, STATUS_LOCUST) &&
            point_is_within(unit->widget.at, captive->widget.at, range)) {
            return unit;
        }
    }
    return NULL;
}

/* Blizzard.j's trigger hands the unit over, with a sound; without it, we do. */
static void rescue(World *world, Unit *captive, const Unit *rescuer) {
    int owner = captive->owner;
    captive->rescuable_by = 0;
    unit_fire(world, captive, EVENT_RESCUED, (Event){.other = object_id(rescuer)});
    if (captive->owner == owner) {
        unit_set_owner(world, captive, rescuer->owner, true);
    }
}

static void look_for_rescues(World *world, const Crossings *crossings) {
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        if (!crossings->has_rescuable && estate_of(world, player)->rescuers == 0) {
            continue;
        }
        Found units = units_of_player(world, player);
        for (Unit *unit; (unit = unit_of(found_next(world, &units)));) {
            const Unit *rescuer = find_rescuer(world, unit);
            if (rescuer != NULL) {
                rescue(world, unit, rescuer);
            }
        }
    }
}

void crossings_step(World *world) {
    Crossings *crossings = &world->simulation->crossings;
    if (crossings->next_look <= world->now) {
        crossings->next_look = TIME_NEVER;
        look_at_ranges(world, crossings);
        look_for_rescues(world, crossings);
    }
}
