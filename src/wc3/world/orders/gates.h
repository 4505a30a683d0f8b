/* Way gates. */
#pragma once

#include "wc3/world/units/unit.h"

void gate_set_open(World *world, Unit *gate, bool is_open);
bool gate_is_open(const World *world, const Unit *gate);
Vec2 gate_exit(const Unit *gate);
/* The open gate whose area holds the point, or NULL. */
Unit *gate_at(const World *world, Vec2 at);
void gate_pass(World *world, Unit *unit, const Unit *gate);
