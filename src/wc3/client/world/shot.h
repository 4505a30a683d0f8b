/* The inside of a WorldView, and one frame of it, for the files of this folder. */
#pragma once

#include "wc3/client/models/impostors.h"
#include "wc3/client/models/series.h"
#include "wc3/client/world/terrain.h"
#include "wc3/client/world/world_view.h"

/* How a figure was last drawn, so that a new animation can blend in from there. */
typedef struct {
    uint32_t key, model;
    Time drawn_at, changed_at;
    Playhead playhead, former;
} Recollection;

typedef struct {
    ARRAY(Recollection) items;
    IntTable indexes;
} Recollections;

/* A bridge or a platform. */
typedef struct {
    Vec3 middle; /* Of its top. */
    Vec2 ahead, extent;
} Deck;

struct WorldView {
    Wardrobe *wardrobe;
    Relief relief;
    Terrain terrain;
    Studio studio;
    Impostors impostors;
    Recollections last_frame;
    GameTable lightning_types, splat_types;
};

typedef struct {
    WorldView *view;
    const WorldMoment *moment;
    const Vista *vista;
    const Outlook *outlook;
    Lens lens;
    float lead; /* The seconds since the server's last update. */
    Scene *scene;
    Space space;
    ARRAY(Deck) decks;
} Shot;

static inline const Rows *shot_rows(const Shot *shot, Stream stream) {
    return &shot->moment->shown->streams.lists[stream];
}

/* figures.c */
void shot_find_decks(Shot *shot);
Vec3 shot_figure_place(const Shot *shot, const Figure *figure);
const Costume *shot_costume(const Shot *shot, const Figure *figure, Detail detail);
void shot_draw_figures(Shot *shot);
void recollections_free(Recollections *recollections);

/* atmosphere.c */
void shot_describe_air(Shot *shot);
void shot_draw_sky(Shot *shot);
void shot_draw_weather(Shot *shot, const Decal *decal);

/* marks.c */
void shot_draw_shadow(Shot *shot, Vec3 place, float radius, float height, float opacity);
void shot_draw_rings(Shot *shot, const Figure *figure, Vec3 place);
void shot_draw_decals(Shot *shot);
void shot_draw_bolts(Shot *shot);
void shot_draw_bars(Shot *shot);

/* A strip from one point to another that turns its face to the camera. */
void shot_draw_streak(Shot *shot, const Material *material, Vec3 from, Vec3 to, float half_width,
                      Rgba color);
