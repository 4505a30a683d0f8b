/* How a unit chooses whom to attack when no order says. */
#include "wc3/world/orders/combat.h"
#include "wc3/world/simulation_state.h"
#include "wc3/world/units/unit_events.h"

enum {
    WIDEST_FOE = 128,
    /* Added to a foe's distance, so that those who can hit back come first. */
    HARMLESS_PENALTY = 600,
    BUILDING_PENALTY = 300,
};
/* Units look about at multiples of this, the game's reaction delay, and so in step with walkers. */
#define LOOK_PERIOD (8 * MOTION_STEP)
#define GUARD_RETURN_TIME (5 * TIME_SECOND)
#define CALL_FOR_HELP_PERIOD (2 * TIME_SECOND)
#define UNREACHED_REST (1500 * TIME_MILLISECOND)

Time combat_next_look(const World *world) {
    return (world->now / LOOK_PERIOD + 1) * LOOK_PERIOD;
}

bool combat_is_armed(const Unit *unit) {
    return combat_can_attack(unit) && (unit->stats.categories & CATEGORY_WORKER) == 0 &&
           unit_is_present(unit) && unit->stats.acquire_range > 0;
}

static float own_size(const Unit *unit) {
    return MAX(unit->stats.collision, 0);
}

float combat_watch_radius(const Unit *unit) {
    return unit->stats.acquire_range + own_size(unit) + WIDEST_FOE;
}

static float gap_to(const Unit *unit, const Unit *other) {
    return point_distance(unit->widget.at, other->widget.at) - own_size(unit) -
           MIN(own_size(other), WIDEST_FOE);
}

static bool can_see(const World *world, const Unit *unit, const Unit *foe) {
    return (!unit_has_status(foe, STATUS_INVISIBLE) &&
            fog_unit_sees(world, unit, foe->widget.at)) ||
           fog_shows_unit(world, unit->owner, foe);
}

static bool is_fair_game(const World *world, const Unit *unit, const Unit *other) {
    return unit_is_enemy(world, unit, other) && combat_can_be_attacked(other) &&
           combat_check_target(unit, &other->widget) == NULL;
}

static bool can_hit_from_here(const Unit *unit, const Unit *foe) {
    int index = combat_weapon_for(unit, (uint32_t)foe->stats.targeted_as);
    return index >= 0 &&
           motion_is_in_range(unit, &foe->widget, foe->widget.at,
                              unit->stats.weapons[index].range + unit->bonus.attack_range);
}

static Unit *find_foe(const World *world, const Unit *unit, bool may_walk) {
    uint32_t enemies = estate_of(world, unit->owner)->enemies;
    Unit *best = NULL;
    float least = INFINITY;
    GridScan scan = grid_scan(&world->simulation->units,
                              bounds_around(unit->widget.at, combat_watch_radius(unit)), enemies);
    for (GridLink *link; (link = grid_next(&scan));) {
        Unit *other = OWNER_OF(link, Unit, widget.link);
        if ((player_bit(other->owner) & enemies) == 0 || other->widget.is_dead) {
            continue;
        }
        float gap = gap_to(unit, other);
        if (gap > unit->stats.acquire_range || gap >= least || !is_fair_game(world, unit, other)) {
            continue;
        }
        float cost = gap + (float)((combat_is_armed(other) ? 0 : HARMLESS_PENALTY) +
                                   (other->stats.is_building ? BUILDING_PENALTY : 0));
        if (cost < least &&
            point_distance(unit->widget.at, other->widget.at) >= unit->stats.min_range &&
            (may_walk || can_hit_from_here(unit, other)) && !unit_is_asleep(world, other) &&
            can_see(world, unit, other)) {
            least = cost;
            best = other;
        }
    }
    return best;
}

bool combat_guards_post(const World *world, const Unit *unit) {
    return unit->task == TASK_IDLE && unit->owner == player_neutral_hostile(world) &&
           !unit->ignores_guard_post;
}

static bool has_strayed(const World *world, const Unit *unit) {
    const Rules *rules = simulation_rules(world);
    float leash =
        world->now < unit->fight.awake_until ? rules->max_guard_distance : rules->guard_distance;
    return combat_guards_post(world, unit) &&
           !point_is_within(unit->widget.at, unit->fight.post,
                            MAX(leash, unit->stats.acquire_range));
}

static bool is_worth_keeping(const World *world, const Unit *unit, const Unit *foe) {
    if (foe == NULL || !is_fair_game(world, unit, foe)) {
        return false;
    }
    if (unit->fight.hit_at != 0) {
        return true;
    }
    float reach = MAX(unit->stats.acquire_range, simulation_rules(world)->max_guard_distance);
    return gap_to(unit, foe) <= reach &&
           (world->now < unit->fight.awake_until || can_see(world, unit, foe));
}

static void give_up(World *world, Unit *unit) {
    if (unit->fight.foe != 0) {
        combat_break_off(unit);
        motion_stop(world, unit);
    }
}

/* A unit that is still on its way to one foe takes another that it could hit at once. */
static Unit *choose_foe(World *world, Unit *unit, bool may_walk) {
    Unit *foe = unit_find(world, unit->fight.foe);
    if (!is_worth_keeping(world, unit, foe)) {
        give_up(world, unit);
        return find_foe(world, unit, may_walk && world->now >= unit->fight.rests_until);
    }
    Unit *nearer = unit->fight.hit_at == 0 && !can_hit_from_here(unit, foe)
                       ? find_foe(world, unit, false)
                       : NULL;
    return nearer != NULL && combat_is_armed(nearer) ? nearer : foe;
}

bool combat_fight(World *world, Unit *unit, bool may_walk) {
    if (!combat_is_armed(unit) || (unit->fight.foe != 0 && has_strayed(world, unit))) {
        unit->fight.is_returning = unit->fight.foe != 0 && combat_guards_post(world, unit);
        give_up(world, unit);
        return false;
    }
    may_walk = may_walk && unit->speed > 0 && unit->laid.shape == NULL;
    Unit *foe = choose_foe(world, unit, may_walk);
    if (foe == NULL) {
        return false;
    }
    if (unit->fight.foe != object_id(foe)) {
        uint32_t orders_given = unit->orders_given;
        unit->fight.foe = object_id(foe);
        unit_fire(world, unit, EVENT_ACQUIRED_TARGET, (Event){.other = object_id(foe)});
        if (can_hit_from_here(unit, foe)) {
            unit_fire(world, unit, EVENT_TARGET_IN_RANGE, (Event){.other = object_id(foe)});
        }
        if (unit->orders_given != orders_given || !unit_can_act(unit)) {
            return true;
        }
    }
    Bout bout = combat_attack(world, unit, &foe->widget, may_walk);
    if (bout == BOUT_OVER || bout == BOUT_UNREACHED) {
        give_up(world, unit);
        unit->fight.rests_until = world->now + (may_walk ? UNREACHED_REST : MOTION_STEP);
        return false;
    }
    if (unit->fight.hit_at == 0 && !can_hit_from_here(unit, foe)) {
        unit_think_by(world, unit, combat_next_look(world) + LOOK_PERIOD);
    }
    return true;
}

static void turn_on(World *world, Unit *unit, const Unit *attacker) {
    bool is_free =
        unit->task == TASK_IDLE || unit->task == TASK_ATTACK_MOVE || unit->task == TASK_PATROL;
    if (is_free && unit->fight.foe == 0 && !unit->fight.is_returning && unit_can_act(unit) &&
        combat_is_armed(unit) && world->now >= unit->fight.rests_until &&
        is_fair_game(world, unit, attacker)) {
        unit->fight.foe = object_id(attacker);
        unit->fight.awake_until = MAX(unit->fight.awake_until, world->now + CALL_FOR_HELP_PERIOD);
        unit->fight.is_on_watch = false;
        unit_think_by(world, unit, combat_next_look(world));
    }
}

void combat_provoke(World *world, Unit *victim, Unit *attacker) {
    if (!unit_is_enemy(world, victim, attacker) || !combat_can_be_attacked(attacker)) {
        return;
    }
    turn_on(world, victim, attacker);
    if (victim->fight.awake_until - world->now > GUARD_RETURN_TIME - CALL_FOR_HELP_PERIOD) {
        return;
    }
    victim->fight.awake_until = world->now + GUARD_RETURN_TIME;
    const Rules *rules = simulation_rules(world);
    float range = victim->owner == player_neutral_hostile(world) ? rules->creep_call_for_help
                                                                 : rules->call_for_help;
    uint32_t helpers =
        player_bit(victim->owner) | player_at(world, victim->owner)->allies[ALLIANCE_HELP_REQUEST];
    GridScan scan =
        grid_scan(&world->simulation->units, bounds_around(victim->widget.at, range), helpers);
    for (GridLink *link; (link = grid_next(&scan));) {
        Unit *helper = OWNER_OF(link, Unit, widget.link);
        if ((player_bit(helper->owner) & helpers) != 0 && helper->fight.foe == 0 &&
            !helper->ignores_alarms &&
            point_is_within(helper->widget.at, victim->widget.at, range) &&
            player_grants(world, helper->owner, victim->owner, ALLIANCE_HELP_RESPONSE)) {
            turn_on(world, helper, attacker);
        }
    }
}
