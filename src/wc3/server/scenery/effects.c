/* Special effects, missiles, trackables and lightning. */
#include "base/hash.h"
#include "scene/geometry.h"
#include "wc3/server/hud/draft.h"
#include "wc3/server/scenery/scout.h"
#include "wc3/world/abilities/repertoire.h"

#include <stdio.h>

enum { TAGS_BYTES = 256, EFFECT_REACH = 400, MISSILE_HEIGHT = 60 };

#define FIRST_MISSILE_KEY 0x40000000U
#define FIRST_DYING_KEY 0x20000000U
#define FIRST_BUFF_KEY 0x10000000U
#define LONGEST_DEATH (5 * TIME_SECOND)

static const TypeLook PLAIN = {.scale = 1, .tint = UINT32_MAX};

static void name_sub_animations(uint64_t bits, char tags[TAGS_BYTES]) {
    enum { FIRST_SUB_ANIMATION = 11 };
    static const char *const NAMES[] = {
        "rooted", "alternateex", "looping",        "slam",    "throw",   "spiked", "fast",
        "spin",   "ready",       "channel",        "defend",  "victory", "turn",   "left",
        "right",  "fire",        "flesh",          "hit",     "wounded", "light",  "moderate",
        "severe", "critical",    "complete",       "gold",    "lumber",  "work",   "talk",
        "first",  "second",      "third",          "fourth",  "fifth",   "one",    "two",
        "three",  "four",        "five",           "small",   "medium",  "large",  "upgrade",
        "drain",  "fill",        "chainlightning", "eattree", "puke",    "flail",  "off",
        "swim",   "entangle",    "berserk"};
    size_t length = 0;
    tags[0] = '\0';
    for (size_t i = 0; bits && i < COUNT_OF(NAMES) && length < TAGS_BYTES; i++) {
        if (bits >> (i + FIRST_SUB_ANIMATION) & 1) {
            length += (size_t)snprintf(tags + length, TAGS_BYTES - length, "%s ", NAMES[i]);
        }
    }
}

static bool is_in_sight(const Scout *scout, Vec3 at, float reach) {
    return scout_faces(scout, at, reach) && scout_sees(scout, (Vec2){at.x, at.y});
}

static void write_effect(Scout *scout, uint32_t key, const EffectLook *look, bool is_dying) {
    bool is_shown =
        look->widget ? int_table_get(&scout->written, marker_key(look->widget), 0) == look->widget
                     : is_in_sight(scout, look->place, EFFECT_REACH * fmaxf(look->scale, 1));
    if (!is_shown || !look->model) {
        return;
    }
    char tags[TAGS_BYTES];
    name_sub_animations(look->sub_animations, tags);
    Figure figure = scout_figure(key, ROLE_EFFECT, &PLAIN);
    figure.place = look->widget ? (Vec3){0} : look->place;
    figure.turn = (Vec3){look->roll, look->pitch, look->yaw};
    figure.scale = vec3_scale(look->matrix_scale, look->scale);
    figure.tint = tint_argb(look->tint);
    figure.color = (uint8_t)CLAMP(look->player_color, 0, TEAM_COLOR_NEUTRAL);
    figure.host = look->widget ? marker_key(look->widget) : 0;
    figure.attachment = look->attachment;
    figure.animation =
        look->animation == EFFECT_NO_ANIMATION ? "birth" : effect_animation_name(look->animation);
    figure.then = is_dying ? NULL : "stand";
    figure.tags = *tags ? tags : NULL;
    figure.start = look->animation_start;
    figure.pace = look->time_scale;
    figure.flags = is_dying ? FIGURE_IS_LEAVING : 0;
    scout_add_figure(scout, &figure, look->model);
}

void scout_write_buffs(Scout *scout, const Unit *unit) {
    const Repertoire *repertoire = repertoire_find(scout->world, unit);
    for (uint32_t i = 0; repertoire && i < repertoire->buffs.count; i++) {
        uint32_t id = repertoire->buffs.items[i].id;
        const TypeLook *look = scout_look(scout, DATA_BUFF, id);
        Figure figure =
            scout_figure(FIRST_BUFF_KEY | (uint32_t)hash_mix(object_id(unit), id) % FIRST_BUFF_KEY,
                         ROLE_EFFECT, look);
        figure.host = marker_key(object_id(unit));
        figure.attachment = look->attachment;
        if (*look->model) {
            scout_add_figure(scout, &figure, look->model);
        }
    }
}

static Vec3 missile_end(const Scout *scout, ObjectId widget_id, Vec2 at) {
    const Unit *unit = unit_find(scout->world, widget_id);
    return scout_on_ground(
        scout, at, unit ? glide_value(&unit->height, scout->world->now) + MISSILE_HEIGHT : 0);
}

/* It homes on its target along a parabola, whose height is a share of its length. */
static void write_missile(Scout *scout, const Missile *missile) {
    const TypeLook *look = scout_look(scout, DATA_UNIT, missile->source_type);
    int32_t weapon = CLAMP(missile->weapon_index, 0, WEAPON_COUNT - 1);
    const Widget *target = widget_find(scout->world, missile->target);
    Vec3 from = missile_end(scout, missile->source, missile->from);
    Vec3 way =
        vec3_sub(missile_end(scout, missile->target, target ? target->at : missile->to), from);
    float seconds = (float)time_to_seconds(MAX(missile->lands - missile->launched, 1));
    float share = (float)time_to_seconds(scout->world->now - missile->launched) / seconds;
    float rise = 4 * look->arcs[weapon] * vec3_length(way);
    uint32_t serial =
        (uint32_t)hash_mix(missile->source, (uint64_t)missile->launched) % FIRST_MISSILE_KEY;
    Figure figure = scout_figure(FIRST_MISSILE_KEY | serial, ROLE_MISSILE, &PLAIN);
    figure.place = vec3_add(vec3_step(from, way, share), (Vec3){0, 0, rise * share * (1 - share)});
    figure.speed = vec3_scale(vec3_add(way, (Vec3){0, 0, rise * (1 - 2 * share)}), 1 / seconds);
    figure.turn = (Vec3){0, -atan2f(figure.speed.z, hypotf(way.x, way.y)), atan2f(way.y, way.x)};
    figure.start = missile->launched;
    if (*look->missiles[weapon] && is_in_sight(scout, figure.place, EFFECT_REACH)) {
        scout_add_figure(scout, &figure, look->missiles[weapon]);
    }
}

static void write_trackable(Scout *scout, const Trackable *trackable) {
    Figure figure = scout_figure(marker_key(object_id(trackable)), ROLE_DOODAD, &PLAIN);
    figure.place = scout_on_ground(scout, (Vec2){trackable->x, trackable->y}, 0);
    figure.turn.z = to_radians(trackable->facing);
    if (is_in_sight(scout, figure.place, EFFECT_REACH)) {
        scout_add_figure(scout, &figure, trackable->model);
    }
}

static void write_bolt(Scout *scout, const Lightning *lightning) {
    Vec3 from = lightning->from;
    Vec3 to = lightning->to;
    bool is_seen = !lightning->obeys_fog || scout_sees(scout, (Vec2){from.x, from.y}) ||
                   scout_sees(scout, (Vec2){to.x, to.y});
    if (is_seen && scout_faces(scout, vec3_mix(from, to, 0.5f), vec3_length(vec3_sub(to, from)))) {
        Bolt bolt = {
            marker_key(object_id(lightning)), lightning->code, from, to,
            argb_of_reals(lightning->red, lightning->green, lightning->blue, lightning->alpha)};
        rows_add(hud_stream(scout->hud, STREAM_BOLTS), &bolt);
    }
}

void scout_write_effects(Scout *scout) {
    const Objects *objects = &scout->hud->seat->objects;
    OBJECTS_EACH(Effect, effect, objects, &EFFECT_TYPE) {
        write_effect(scout, marker_key(object_id(effect)), &effect->look, false);
    }
    const DyingEffects *dying = &scout->view->dying_effects;
    for (uint32_t i = 0; i < dying->looks.count; i++) {
        if (scout->world->now - dying->looks.items[i].animation_start < LONGEST_DEATH) {
            write_effect(scout, FIRST_DYING_KEY | i, &dying->looks.items[i], true);
        }
    }
    ARRAY_EACH(Missile, missile, &scout->world->simulation->missiles) {
        if (missile->source_type) {
            write_missile(scout, missile);
        }
    }
    OBJECTS_EACH(Trackable, trackable, objects, &TRACKABLE_TYPE) {
        write_trackable(scout, trackable);
    }
    OBJECTS_EACH(Lightning, lightning, objects, &LIGHTNING_TYPE) {
        write_bolt(scout, lightning);
    }
}
