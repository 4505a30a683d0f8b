#include "wc3/world/orders/command.h"

#include "wc3/world/abilities/abilities.h"
#include "wc3/world/economy/shop.h"
#include "wc3/world/simulation_state.h"
#include "wc3/world/units/hero.h"
#include "wc3/world/units/search.h"

/* As order_issue, on a player's behalf: a shop sells to that player. */
static Refusal command_unit(World *world, int player, Unit *unit, Order order, bool is_queued) {
    if (order.aim == AIM_NONE && shop_sells(unit, order.id)) {
        return shop_buy(world, unit, player, order.id);
    }
    if (order.id == ORDER_NEUTRAL_INTERACT ||
        (order.id == ORDER_SMART && unit->type->is_shop && unit->owner != player)) {
        return shop_choose_patron(world, unit, player, unit_find(world, order.target))
                   ? NULL
                   : "Neednearbypatron";
    }
    if (!player_grants(world, unit->owner, player, ALLIANCE_SHARED_CONTROL) || unit->is_paused) {
        return "You do not control that unit.";
    }
    if (order.aim == AIM_NONE && hero_learn(world, unit, order.id)) {
        return NULL;
    }
    return is_queued ? order_queue(world, unit, order) : order_issue(world, unit, order);
}

void command_selection(World *world, int player, Order order, bool is_queued) {
    Found found = units_selected_by(world, player);
    Refusal refusal = NULL;
    bool is_taken = false;
    for (Unit *unit; (unit = unit_of(found_next(world, &found)));) {
        /* One purchase, building, recruit or aimed spell for each command. */
        if (!is_taken || (order.id < ORDER_LIMIT && !cast_is_unique(world, unit, &order))) {
            Refusal own = command_unit(world, player, unit, order, is_queued);
            is_taken = is_taken || own == NULL;
            refusal = refusal != NULL ? refusal : own;
        }
    }
    if (!is_taken) {
        world_command_error(world, player, refusal != NULL ? refusal : "No unit is selected.");
    }
}
