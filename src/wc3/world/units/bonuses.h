/* What a unit's abilities, items, buffs and upgrades add up to. Whoever changes it overwrites it
 * whole and calls unit_refresh. All zeros is a unit with none of them. */
#pragma once

#include "wc3/world/units/unit_type.h"

enum {
    STATUS_STUNNED = 0x1,
    STATUS_ROOTED = 0x2,
    STATUS_DISARMED = 0x4,
    STATUS_INVULNERABLE = 0x8,
    STATUS_LOCUST = 0x10,
    STATUS_INVISIBLE = 0x20,
    STATUS_MAGIC_IMMUNE = 0x40,
    STATUS_ETHEREAL = 0x80,
    STATUS_NO_COLLISION = 0x100,
    STATUS_ASLEEP = 0x200, /* Set STATUS_STUNNED with it. */
    STATUS_POISONED = 0x400,
    STATUS_PLAGUED = 0x800,
    STATUS_POLYMORPHED = 0x1000,
    STATUS_RESISTANT = 0x2000,
    STATUS_NIGHT_VISION = 0x4000,
};

/* What the simulation's own abilities let a unit do. */
enum {
    CAN_USE_ITEMS = 0x1,
    CAN_PICK_UP = 0x2,
    CAN_DROP = 0x4,
    CAN_LOSE_ITEMS = 0x8, /* It drops them when it dies. */
    CAN_TAKE_GOLD = 0x10,
    CAN_TAKE_LUMBER = 0x20,
    CAN_BUY_ITEMS = 0x40,
    CAN_STOCK_ITEMS = 0x80,
    CAN_STOCK_UNITS = 0x100,
    CAN_CHANNEL_GOLD = 0x200,   /* It works a haunted or entangled mine, and carries nothing. */
    CAN_CHANNEL_LUMBER = 0x400, /* Likewise a tree, which comes to no harm. */
};

/* Every member is four bytes, so the whole is saved as one block: add new ones at the end. */
typedef struct {
    uint32_t status, can;
    float damage, damage_factor; /* Each factor is what is added to 1. */
    float armor, attack_speed, move_flat, move_factor;
    float life, life_factor, mana, mana_factor;
    float life_regen, life_regen_factor, mana_regen, mana_regen_factor;
    int32_t attributes[ATTRIBUTE_LIMIT];
    float sight, attack_range, spill_distance, spill_radius;
    int32_t dice, extra_targets;
    int32_t weapons_on;        /* If not 0, it replaces the unit's own. */
    int32_t defense_type_plus; /* If not 0, one more than the type that replaces the unit's own. */

    int32_t inventory_slots, cargo_room;
    float detect_range, shop_range, gate_half_size;
    int32_t gold_load, lumber_load, lumber_per_chop;
    float chop_seconds;
    int32_t mine_gold, mine_yield,
        mine_places; /* The yield is that of a mine worked by channelling. */
    float mine_seconds;
    float repair_cost_factor, repair_time_factor;
    uint32_t entangles_as; /* The type that it turns a gold mine into. */
} UnitBonuses;

/* Counts in an ability that the simulation models itself: locust, invulnerability, inventory,
 * harvesting, mines, repair, way gates, shops, cargo and detection. False for any other. */
bool unit_bonuses_add_innate(UnitBonuses *bonus, const Record *ability, int level);
