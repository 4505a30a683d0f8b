/* What an order means to the unit that is given it. */
#pragma once

#include "wc3/world/units/unit.h"

typedef void OrderAct(World *world, Unit *unit, const Order *order);

/* A refusal; else an act that is done at once and leaves the unit's task alone; else a task. */
typedef struct {
    Refusal refusal;
    OrderAct *act;
    Task task;
} Reading;

/* Changes nothing. */
Reading order_read(World *world, const Unit *unit, const Order *order);
