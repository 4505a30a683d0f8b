/* Damage, from its source through armour and the damage events to the loss of life. */
#pragma once

#include "wc3/world/units/unit.h"

/* The script's numbers. Those not named here are kinds of magic. */
typedef enum {
    DAMAGE_UNKNOWN = 0,
    DAMAGE_NORMAL = 4,
    DAMAGE_ENHANCED = 5,
    DAMAGE_POISON = 11,
    DAMAGE_DISEASE = 12,
    DAMAGE_MAGIC = 14,
    DAMAGE_ACID = 16,
    DAMAGE_DEMOLITION = 22,
    DAMAGE_SLOW_POISON = 23,
    DAMAGE_UNIVERSAL = 26,
} DamageType;

typedef struct Damage {
    float amount;
    int32_t attack_type, damage_type, weapon_type;
    bool is_attack, is_ranged;
} Damage;

/* `source` may be NULL. Returns the life that the target lost. */
float damage_deal(World *world, Unit *source, Widget *target, Damage damage);
