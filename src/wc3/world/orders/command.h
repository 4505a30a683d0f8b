/* A player's orders, which go to what the player has selected. */
#pragma once

#include "wc3/world/units/unit.h"

/* An order that no selected unit takes is a command error. */
void command_selection(World *world, int player, Order order, bool is_queued);
