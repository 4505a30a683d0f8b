/* Writes the world's streams for one connection: what is in the camera's view and not hidden by
 * fog. It only reads the run, and what it keeps is a cache. */
#pragma once

#include "wc3/protocol/colors.h"
#include "wc3/protocol/scenery.h"
#include "wc3/server/hud/hud.h"

/* Of a model at a scale of 1. Only the client knows how large it really is. */
#define USUAL_REACH 350.0f

/* What the object data says of a type's looks. */
typedef struct {
    const char *model, *skin, *tags, *attachment;
    const char *missiles[WEAPON_COUNT];
    float arcs[WEAPON_COUNT];
    float scale, ring;
    uint32_t tint, flags;
} TypeLook;

/* A cone that holds all that any window can show of the camera's view. */
typedef struct {
    Vec3 apex, axis;
    float slope, depth;
} Sightline;

typedef struct {
    Hud *hud;
    const World *world;
    const View *view;
    Sightline sightline;
    IntTable written; /* The keys of this update's widgets. */
    Arena arena;
    ARRAY(const TypeLook *) looks;
    IntTable look_indexes;
    ARRAY(TileChange) tiles; /* As of `tiles_revision`. */
    uint32_t tiles_revision;
    bool has_tiles;
} Scout;

/* Borrows the HUD. */
Scout *scout_create(Hud *hud);
void scout_destroy(Scout *scout);

/* Fills the streams, and gives their bits. `aspect` is the window's. */
uint64_t scout_write(Scout *scout, float aspect);

/* For the files of this folder. */
const TypeLook *scout_look(Scout *scout, DataKind kind, uint32_t id);

/* Whether something of about that size may be in view. */
bool scout_faces(const Scout *scout, Vec3 at, float radius);
bool scout_sees(const Scout *scout, Vec2 at);
Vec3 scout_on_ground(const Scout *scout, Vec2 at, float height);

/* A figure with nothing but its type's looks, standing idle. */
Figure scout_figure(uint32_t key, Role role, const TypeLook *look);
void figure_play(Figure *figure, const char *animation, Time start, const char *then);
void scout_add_figure(Scout *scout, Figure *figure, const char *model);
uint32_t argb_of_reals(float red, float green, float blue, float alpha);

/* How far a walker has come since its last step, and its speed. */
Vec3 scout_stride(const Scout *scout, const Unit *unit, Vec3 *speed);

void scout_write_widgets(Scout *scout);
void scout_write_doodads(Scout *scout);
void scout_write_effects(Scout *scout);
void scout_write_buffs(Scout *scout, const Unit *unit);
void scout_write_ground(Scout *scout);
