#include "base/memory.h"
#include "wc3/client/world/shot.h"

/* With no word from the server for longer, things stop rather than run on. */
static const float LONGEST_LEAD = 0.15f;
static const float NEAREST_ZOOM = 0.35f;
static const float EYE_CLEARANCE = 24;
static const float SMOOTHING_SPAN = 96;

WorldView *world_view_create(Wardrobe *wardrobe) {
    WorldView *view = NEW(WorldView);
    view->wardrobe = wardrobe;
    view->lightning_types.path = "Splats/LightningData.slk";
    view->splat_types.path = "Splats/UberSplatData.slk";
    relief_open(&view->relief, wardrobe_files(wardrobe));
    terrain_open(&view->terrain, &view->relief, wardrobe);
    return view;
}

void world_view_destroy(WorldView *view) {
    if (view) {
        game_table_free(&view->lightning_types);
        game_table_free(&view->splat_types);
        recollections_free(&view->last_frame);
        studio_free(&view->studio);
        impostors_free(&view->impostors);
        terrain_close(&view->terrain);
        relief_close(&view->relief);
        free(view);
    }
}

/* The camera rides on the mean of the ground near its target, so that a cliff does not jolt it. */
static float smooth_ground(const Relief *relief, Vec3 at) {
    float sum = 0;
    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column <= 2; column++) {
            float weight = (float)((3 - abs(row)) * (3 - abs(column))) / 81;
            sum += weight * relief_surface(relief, at.x + (float)column * SMOOTHING_SPAN,
                                           at.y + (float)row * SMOOTHING_SPAN);
        }
    }
    return sum;
}

/* False until the server has said where the camera is. */
static bool shot_begin(Shot *shot, WorldView *view, const WorldMoment *moment) {
    *shot = (Shot){.view = view, .moment = moment};
    if (shot_rows(shot, STREAM_VISTA)->count == 0 || shot_rows(shot, STREAM_OUTLOOK)->count == 0) {
        return false;
    }
    const Vista *vista = shot->vista = rows_at(shot_rows(shot, STREAM_VISTA), 0);
    shot->outlook = rows_at(shot_rows(shot, STREAM_OUTLOOK), 0);
    shot->lead =
        real_within((float)(time_to_seconds(moment->now) - time_to_seconds(moment->shown->time)), 0,
                    LONGEST_LEAD);
    Vec3 target = vec3_step(vista->target, vista->target_speed, shot->lead);
    Vec3 eye = vec3_mix(target, vec3_step(vista->eye, vista->eye_speed, shot->lead),
                        float_mix(1, NEAREST_ZOOM, moment->zoom));
    float ground = smooth_ground(&view->relief, target);
    target.z += ground;
    eye.z = fmaxf(eye.z + ground, relief_surface(&view->relief, eye.x, eye.y) + EYE_CLEARANCE);
    shot->lens = lens_create(vista, eye, target, moment->window);
    return true;
}

void world_view_draw(WorldView *view, const WorldMoment *moment, Scene *scene) {
    relief_change(&view->relief, &moment->shown->streams.lists[STREAM_TILES]);
    Shot shot;
    if (!shot_begin(&shot, view, moment)) {
        return;
    }
    LayoutBox fog = shot.outlook->fog_bounds;
    shot.scene = scene;
    shot.space =
        (Space){.shroud = moment->fog, .shroud_area = {fog.left, fog.top, fog.right, fog.bottom}};
    lens_describe(&shot.lens, &shot.space);
    shot_describe_air(&shot);
    shot_find_decks(&shot);
    studio_aim(&view->studio, scene, view->wardrobe, &shot.space.view);
    scene_begin_space(scene, &shot.space);
    shot_draw_sky(&shot);
    if (shot.vista->flags & VISTA_SHOWS_TERRAIN) {
        terrain_draw(&view->terrain, scene, &shot.lens, rgba_of_argb(shot.vista->water_color),
                     moment->now);
    }
    shot_draw_decals(&shot);
    shot_draw_figures(&shot);
    shot_draw_bolts(&shot);
    scene_end_space(scene);
    shot_draw_bars(&shot);
    ARRAY_FREE(&shot.decks);
}

Vec2 world_view_ground_at(WorldView *view, const WorldMoment *moment, Vec2 pixel) {
    Shot shot;
    if (!shot_begin(&shot, view, moment)) {
        return (Vec2){0};
    }
    Vec3 hit = relief_hit(&view->relief, shot.lens.eye, lens_ray(&shot.lens, pixel.x, pixel.y),
                          shot.lens.far_z);
    return (Vec2){hit.x, hit.y};
}

bool world_view_project(WorldView *view, const WorldMoment *moment, Vec3 point, Vec2 *pixel) {
    Shot shot;
    point.z += relief_surface(&view->relief, point.x, point.y);
    return shot_begin(&shot, view, moment) && lens_project(&shot.lens, point, pixel);
}

/* How far a pixel is from the upright line through a figure, in the figure's own widths. */
static float miss_distance(const Shot *shot, const Figure *figure, Vec2 pixel) {
    Vec3 foot = shot_figure_place(shot, figure);
    float height = shot_costume(shot, figure, DETAIL_FAR)->model.high.z * figure->scale.z;
    float radius = fmaxf(figure->ring, 24) * 0.85f;
    Vec2 low;
    Vec2 high;
    if (!lens_project(&shot->lens, foot, &low) ||
        !lens_project(&shot->lens,
                      vec3_add(foot, (Vec3){0, 0, real_within(height - radius / 2, 1, 600)}),
                      &high)) {
        return INFINITY;
    }
    Vec3 line = {high.x - low.x, high.y - low.y, 0};
    Vec3 offset = {pixel.x - low.x, pixel.y - low.y, 0};
    float along = real_within(vec3_dot(offset, line) / fmaxf(vec3_dot(line, line), 1e-3f), 0, 1);
    return vec3_length(vec3_step(offset, line, -along)) * lens_depth(&shot->lens, foot) /
           shot->lens.focal_pixels / radius;
}

uint32_t world_view_pick(WorldView *view, const WorldMoment *moment, Vec2 pixel) {
    /* A unit is taken before the building or the tree that it stands by. */
    static const float HANDICAPS[ROLE_COUNT] = {
        [ROLE_ITEM] = 0.5f, [ROLE_BUILDING] = 1, [ROLE_DOODAD] = 2};
    Shot shot;
    if (!shot_begin(&shot, view, moment)) {
        return 0;
    }
    shot_find_decks(&shot);
    uint32_t key = 0;
    float best = INFINITY;
    ROWS_EACH(Figure, figure, shot_rows(&shot, STREAM_FIGURES)) {
        float miss =
            figure->flags & FIGURE_IS_PICKABLE ? miss_distance(&shot, figure, pixel) : INFINITY;
        if (miss < 1 && miss + HANDICAPS[figure->role] < best) {
            best = miss + HANDICAPS[figure->role];
            key = figure->key;
        }
    }
    ARRAY_FREE(&shot.decks);
    return key;
}
