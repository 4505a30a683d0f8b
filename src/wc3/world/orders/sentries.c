#include "wc3/world/orders/sentries.h"

#include "base/memory.h"
#include "wc3/world/orders/combat.h"
#include "wc3/world/simulation_state.h"

enum { SECTOR_SIZE = 256 };

void sentries_init(Sentries *sentries, Bounds bounds) {
    sentries->lattice = lattice_over(bounds, SECTOR_SIZE);
    sentries->sectors = NEW_ARRAY(Sector, lattice_size(&sentries->lattice));
}

void sentries_free(Sentries *sentries) {
    free(sentries->sectors);
}

static CellSpan watched_by(const Sentries *sentries, const Unit *unit) {
    return lattice_span(&sentries->lattice,
                        bounds_around(unit->widget.at, combat_watch_radius(unit)));
}

void sentries_post(World *world, Unit *unit) {
    Sentries *sentries = &world->simulation->sentries;
    unit->fight.is_on_watch = true;
    float reach = combat_watch_radius(unit);
    CellSpan span = watched_by(sentries, unit);
    for (int32_t row = span.bottom; row <= span.top; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            Sector *sector = &sentries->sectors[row * sentries->lattice.columns + column];
            sector->players |= player_bit(unit->owner);
            sector->reach = MAX(sector->reach, reach);
        }
    }
}

static void rouse(World *world, Unit *unit) {
    unit->fight.is_on_watch = false;
    unit_think_by(world, unit, combat_next_look(world));
}

static void rouse_sector(World *world, Sector *sector, Vec2 at, uint32_t players) {
    const Simulation *simulation = world->simulation;
    const Lattice *lattice = &simulation->sentries.lattice;
    int32_t column = lattice_column(lattice, at.x);
    int32_t row = lattice_row(lattice, at.y);
    Bounds near =
        bounds_around(lattice_centre(lattice, column, row), sector->reach + SECTOR_SIZE / 2.0F);
    GridScan scan = grid_scan(&simulation->units, near, players);
    for (GridLink *link; (link = grid_next(&scan));) {
        Unit *unit = OWNER_OF(link, Unit, widget.link);
        if (unit->fight.is_on_watch && (player_bit(unit->owner) & players) != 0 &&
            span_contains(watched_by(&simulation->sentries, unit), column, row)) {
            rouse(world, unit);
        }
    }
    sector->players &= ~players;
    sector->reach = sector->players != 0 ? sector->reach : 0;
}

void sentries_alert(World *world, const Unit *unit) {
    Sentries *sentries = &world->simulation->sentries;
    Sector *sector = &sentries->sectors[lattice_cell(&sentries->lattice, unit->widget.at)];
    uint32_t players = sector->players & estate_of(world, unit->owner)->threats;
    if (players != 0 && combat_can_be_attacked(unit)) {
        rouse_sector(world, sector, unit->widget.at, players);
    }
}

void sentries_rouse_all(World *world) {
    OBJECTS_EACH(Unit, unit, world->objects, &UNIT_TYPE) {
        if (unit->fight.is_on_watch) {
            rouse(world, unit);
        }
    }
}
