#include "wc3/server/scenery/scout.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/geometry.h"
#include "wc3/server/hud/draft.h"
#include "wc3/world/content.h"

/* A remote client gets an update this often, and moves the camera on by itself in between. */
#define LOOK_AHEAD (TIME_SECOND / 10)

/* For the client's smoothing of the ground under the camera, and its motion until the next update.
 */
static const float SIGHT_SLACK = 250;
static const float UNIT_RING = 36; /* At a selection scale of 1. */

Scout *scout_create(Hud *hud) {
    Scout *scout = NEW(Scout);
    *scout = (Scout){.hud = hud, .world = hud->seat->world, .view = hud->seat->view};
    return scout;
}

void scout_destroy(Scout *scout) {
    if (scout) {
        int_table_free(&scout->written);
        int_table_free(&scout->look_indexes);
        ARRAY_FREE(&scout->looks);
        ARRAY_FREE(&scout->tiles);
        arena_free(&scout->arena);
        free(scout);
    }
}

static uint32_t read_tint(const Record *record, const char *red, const char *green,
                          const char *blue) {
    const char *fields[] = {red, green, blue};
    uint32_t tint = UINT8_MAX;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        int32_t value =
            record_has(record, fields[i], 1) ? record_integer(record, fields[i], 1) : UINT8_MAX;
        tint = tint << 8 | (uint32_t)CLAMP(value, 0, UINT8_MAX);
    }
    return tint;
}

static float real_or(const Record *record, const char *field, float absent) {
    return record_has(record, field, 0) ? record_real(record, field, 0) : absent;
}

static TypeLook read_unit_look(const Record *record) {
    return (TypeLook){
        .model = record_item(record, "umdl", 0, 0),
        .tags = record_text(record, "uani", 0),
        .missiles = {record_item(record, "ua1m", 0, 0), record_item(record, "ua2m", 0, 0)},
        .arcs = {record_real(record, "uma1", 0), record_real(record, "uma2", 0)},
        .scale = real_or(record, "usca", 1),
        .ring = UNIT_RING * real_or(record, "ussc", 1),
        .tint = read_tint(record, "uclr", "uclg", "uclb"),
    };
}

static TypeLook read_look(const Record *record, DataKind kind) {
    if (kind == DATA_UNIT) {
        return read_unit_look(record);
    }
    if (kind == DATA_BUFF) {
        return (TypeLook){record_item(record, "ftat", 0, 0),
                          .attachment = record_text(record, "fta0", 0), .scale = 1,
                          .tint = UINT32_MAX};
    }
    if (kind == DATA_ITEM) {
        return (TypeLook){record_text(record, "ifil", 0), .scale = real_or(record, "isca", 1),
                          .ring = UNIT_RING, .tint = read_tint(record, "iclr", "iclg", "iclb")};
    }
    if (kind == DATA_DESTRUCTABLE) {
        return (TypeLook){record_text(record, "bfil", 0),
                          record_text(record, "btxf", 0),
                          .scale = 1,
                          .ring = fmaxf(record_real(record, "bgsc", 0) / 2, UNIT_RING),
                          .tint = read_tint(record, "bvcr", "bvcg", "bvcb"),
                          .flags =
                              record_integer(record, "bvar", 0) > 1 ? FIGURE_HAS_VARIATIONS : 0};
    }
    return (TypeLook){record_text(record, "dfil", 0), .scale = 1,
                      .tint = read_tint(record, "dvr1", "dvg1", "dvb1"),
                      .flags =
                          (record_integer(record, "dvar", 0) > 1 ? FIGURE_HAS_VARIATIONS : 0U) |
                          (record_integer(record, "dflt", 0) ? FIGURE_FLOATS : 0U)};
}

const TypeLook *scout_look(Scout *scout, DataKind kind, uint32_t id) {
    uint64_t key = (uint64_t)kind << 32 | id;
    const uint64_t *index = int_table_find(&scout->look_indexes, key);
    if (index) {
        return scout->looks.items[*index];
    }
    TypeLook *look = ARENA_NEW(&scout->arena, TypeLook);
    const Tables *tables = content_tables(scout->world->content);
    /* The map places both kinds in one list; a destructable is a widget, and not drawn twice. */
    if (kind != DATA_DOODAD || !tables_find_defined(tables, DATA_DESTRUCTABLE, id)) {
        *look = read_look(tables_find(tables, kind, id), kind);
    }
    int_table_put(&scout->look_indexes, key, scout->looks.count);
    ARRAY_PUSH(&scout->looks, look);
    return look;
}

bool scout_faces(const Scout *scout, Vec3 at, float radius) {
    const Sightline *sight = &scout->sightline;
    Vec3 offset = vec3_sub(at, sight->apex);
    float depth = vec3_dot(offset, sight->axis);
    float reach = radius + SIGHT_SLACK;
    float aside = vec3_length(vec3_step(offset, sight->axis, -depth));
    return depth < sight->depth + reach && aside < (depth + reach) * sight->slope + reach &&
           depth > -reach;
}

bool scout_sees(const Scout *scout, Vec2 at) {
    return fog_state_at(scout->world, scout->hud->seat->player, at) == FOG_VISIBLE;
}

Vec3 scout_on_ground(const Scout *scout, Vec2 at, float height) {
    return (Vec3){at.x, at.y, ground_height(&scout->world->simulation->ground, at) + height};
}

Figure scout_figure(uint32_t key, Role role, const TypeLook *look) {
    return (Figure){.key = key,
                    .scale = {look->scale, look->scale, look->scale},
                    .skin = look->skin,
                    .flags = look->flags,
                    .tint = look->tint,
                    .role = (uint8_t)role,
                    .color = TEAM_COLOR_NEUTRAL,
                    .ring = look->ring,
                    .animation = "stand",
                    .animation_index = -1,
                    .pace = 1,
                    .blend_seconds = -1};
}

void scout_add_figure(Scout *scout, Figure *figure, const char *model) {
    if (stencil_number(&scout->hud->stencil, MEDIA_MODEL, model, &figure->model)) {
        figure->variation %= FIGURE_MAX_VARIATIONS;
        rows_add(hud_stream(scout->hud, STREAM_FIGURES), figure);
    }
}

static void describe_haze(const Scout *scout, Vista *vista) {
    const DistanceFog *set = &scout->view->scenery.fog;
    const MapFog *own = &content_info(scout->world->content)->fog;
    vista->haze = (uint8_t)(set->is_set ? CLAMP(set->style, 0, 2) + 1
                                        : (int32_t)MIN(own->style, VISTA_SQUARED_HAZE));
    vista->haze_start = set->is_set ? set->start : own->start;
    vista->haze_end = set->is_set ? set->end : own->end;
    vista->haze_density = set->is_set ? set->density : own->density;
    vista->haze_color =
        set->is_set ? argb_of_reals(set->red, set->green, set->blue, 1)
                    : tint_argb((Tint){own->color[0], own->color[1], own->color[2], UINT8_MAX});
}

uint32_t argb_of_reals(float red, float green, float blue, float alpha) {
    float channels[] = {alpha, red, green, blue};
    uint32_t argb = 0;
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        argb = argb << 8 | (uint32_t)lroundf(real_within(channels[i], 0, 1) * UINT8_MAX);
    }
    return argb;
}

/* A camera that follows a walker must glide as the walker's figure does. */
static void describe_camera(const Scout *scout, Vista *vista) {
    CameraPose now = camera_shaken_pose(scout->view, scout->world->now);
    CameraPose next = camera_shaken_pose(scout->view, scout->world->now + LOOK_AHEAD);
    const CameraLock *lock = &scout->view->camera.lock;
    const Unit *followed = unit_find(scout->world, lock->unit);
    Vec3 speed = {0};
    Vec3 stride = followed ? scout_stride(scout, followed, &speed) : speed;
    float eye_share = lock->kind == CAMERA_WATCHES ? 0 : 1;
    float rate = 1 / (float)time_to_seconds(LOOK_AHEAD);
    vista->target = vec3_add(now.target, stride);
    vista->eye = vec3_step(now.eye, stride, eye_share);
    vista->target_speed = vec3_step(speed, vec3_sub(next.target, now.target), rate);
    vista->eye_speed = vec3_step(vec3_scale(speed, eye_share), vec3_sub(next.eye, now.eye), rate);
    vista->field_of_view = now.fields[CAMERA_FIELD_OF_VIEW];
    vista->rotation = now.fields[CAMERA_ROTATION];
    vista->roll = now.fields[CAMERA_ROLL];
    vista->near_z = now.fields[CAMERA_NEAR_Z];
    vista->far_z = now.fields[CAMERA_FAR_Z];
    vista->local_turn = (Vec3){now.fields[CAMERA_LOCAL_PITCH], now.fields[CAMERA_LOCAL_YAW],
                               now.fields[CAMERA_LOCAL_ROLL]};
}

static Sightline sightline_of(const Scout *scout, const Vista *vista, float aspect) {
    float ground = scout_on_ground(scout, (Vec2){vista->target.x, vista->target.y}, 0).z;
    Vec3 ahead = vec3_sub(vista->target, vista->eye);
    Sightline sight = {.apex = vec3_add(vista->eye, (Vec3){0, 0, ground}),
                       .axis = vec3_unit(ahead),
                       .slope = vista_half_height(vista) * hypotf(1 + VISTA_TARGET_RISE, aspect),
                       .depth = vista->far_z};
    if (vec3_length(vista->local_turn) > 0 || vec3_length(ahead) < 1) {
        sight = (Sightline){
            vec3_add(sight.apex, (Vec3){0, 0, vista->far_z}), {0, 0, -1}, 2, 2 * vista->far_z};
    }
    return sight;
}

static void write_vista(Scout *scout, float aspect) {
    const View *view = scout->view;
    const bool *enabled = view->interface.enabled;
    Vista vista = {.hour = roundf(daylight_hour(scout->world) * 60) / 60,
                   .flags = (uint8_t)((enabled[UI_TERRAIN] ? VISTA_SHOWS_TERRAIN : 0) |
                                      (enabled[UI_SKY] ? VISTA_SHOWS_SKY : 0)),
                   .water_color = tint_argb(view->scenery.water_tint)};
    describe_camera(scout, &vista);
    describe_haze(scout, &vista);
    stencil_number(&scout->hud->stencil, MEDIA_MODEL, view->scenery.sky_model, &vista.sky);
    rows_add(hud_stream(scout->hud, STREAM_VISTA), &vista);
    scout->sightline = sightline_of(scout, &vista, aspect);
}

uint64_t scout_write(Scout *scout, float aspect) {
    write_vista(scout, aspect);
    scout_write_doodads(scout);
    scout_write_widgets(scout);
    scout_write_effects(scout);
    scout_write_ground(scout);
    int_table_free(&scout->written);
    return STREAM_BIT(STREAM_VISTA) | STREAM_BIT(STREAM_FIGURES) | STREAM_BIT(STREAM_BOLTS) |
           STREAM_BIT(STREAM_DECALS) | STREAM_BIT(STREAM_TILES);
}
