/* Heroes: attributes, experience, levels and revival. Each call ignores a unit that is no hero. */
#pragma once

#include "wc3/world/content/strings.h"
#include "wc3/world/units/unit.h"

void hero_init(World *world, Unit *unit);
void hero_sync(Sync *sync, Hero *hero);

/* 0 for a unit that is no hero. */
int32_t hero_attribute(const Unit *unit, HeroAttribute attribute, bool with_bonus);
void hero_set_attribute(World *world, Unit *unit, HeroAttribute attribute, int32_t value);

/* The experience at which a level begins. */
int32_t hero_experience_for(const World *world, int32_t level);
/* Levels are gained by it, never lost. */
void hero_set_experience(World *world, Unit *unit, int64_t experience);
/* Returns whether it lost any. */
bool hero_strip_levels(World *world, Unit *unit, int32_t levels);
/* Shares out what a death is worth among the killer's heroes and its allies'. */
void hero_reward_kill(World *world, const Unit *victim, const Unit *killer);

/* Spends a skill point, if the hero has one and the level for the skill's next rank. */
bool hero_learn(World *world, Unit *unit, uint32_t ability);
bool hero_can_learn(const World *world, const Unit *unit, uint32_t ability);
/* Points are capped by the ranks that are left to learn. */
bool hero_add_skill_points(World *world, Unit *unit, int32_t points);

bool hero_revive(World *world, Unit *unit, Vec2 at);

typedef struct {
    char text[128];
} ProperName;
/* In that language; "" if it has none. */
ProperName hero_proper_name(const Unit *unit, const Strings *texts);
