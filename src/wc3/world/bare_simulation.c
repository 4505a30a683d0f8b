/* A world with a map and nothing on it. */
#include "base/memory.h"
#include "wc3/world/content.h"
#include "wc3/world/simulation.h"
#include "wc3/world/simulation_state.h"
#include "wc3/world/units/selection.h"
#include "wc3/world/world.h"

void simulation_create(World *world, uint32_t seed) {
    (void)seed;
    world->simulation = NEW(Simulation);
}
void simulation_populate(World *world) {
    (void)world;
}
void simulation_destroy(Simulation *simulation) {
    free(simulation);
}
void simulation_sync(Sync *sync, World *world) {
    (void)sync, (void)world;
}
Time simulation_next_time(const World *world) {
    (void)world;
    return TIME_NEVER;
}
void simulation_step(World *world) {
    (void)world;
}
void simulation_alliances_changed(World *world) {
    (void)world;
}
void simulation_region_changed(World *world) {
    (void)world;
}
void simulation_seed(World *world, uint32_t seed) {
    (void)world, (void)seed;
}
Widget *widget_find(const World *world, ObjectId id) {
    (void)world, (void)id;
    return NULL;
}
Unit *selection_local_first(const World *world) {
    (void)world;
    return NULL;
}
Bounds ground_bounds(const Ground *ground) {
    (void)ground;
    return bounds_around((Vec2){0}, 4096);
}

float ground_height(const Ground *ground, Vec2 at) {
    (void)ground;
    (void)at;
    return 0;
}

float unit_facing(const World *world, const Unit *unit) {
    (void)world;
    (void)unit;
    return 0;
}
