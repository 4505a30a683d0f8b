/* What a model is for. */
#pragma once

typedef enum {
    ROLE_UNIT,
    ROLE_BUILDING,
    ROLE_ITEM,
    ROLE_DOODAD, /* Or a destructable. */
    ROLE_EFFECT,
    ROLE_MISSILE,
    ROLE_COUNT
} Role;
