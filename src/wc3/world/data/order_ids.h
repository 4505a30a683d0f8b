/* The game's order strings and their numbers. */
#pragma once

#include <stdint.h>

/* Ignores letter case. 0 for an unknown name. */
uint32_t order_id_from_name(const char *name);
/* NULL for a number that has no name. */
const char *order_id_name(uint32_t id);
