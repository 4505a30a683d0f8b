/* A unit's abilities, skills and buffs, as the console shows them. */
#pragma once

#include "wc3/server/hud/card.h"
#include "wc3/world/units/item.h"

void unit_abilities_offer(Card *card);

/* The skills that a hero may learn. */
void unit_skills_offer(Card *card);

void unit_buffs_write(Hud *hud, const Unit *unit, Frame *bar);

bool item_needs_target(const Hud *hud, const Item *item);
