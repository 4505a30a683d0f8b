/* Units, items and destructables as figures. */
#include "base/text.h"
#include "scene/geometry.h"
#include "wc3/server/hud/draft.h"
#include "wc3/server/scenery/scout.h"
#include "wc3/world/economy/works.h"
#include "wc3/world/units/destructable.h"
#include "wc3/world/units/item.h"
#include "wc3/world/units/selection.h"

#include <stdio.h>

enum { TAGS_BYTES = 128 };

#define LONG_AGO (-3600 * TIME_SECOND)
#define READY_TIME (3 * TIME_SECOND) /* After a blow, a unit keeps its guard up so long. */

static bool faces_figure(const Scout *scout, const Figure *figure) {
    float reach = USUAL_REACH * fmaxf(fmaxf(figure->scale.x, figure->scale.z), 1) +
                  fmaxf(figure->extent.x, figure->extent.y);
    Vec2 at = {figure->place.x, figure->place.y};
    return scout_faces(scout,
                       figure->flags & FIGURE_STANDS ? scout_on_ground(scout, at, figure->place.z)
                                                     : figure->place,
                       reach);
}

void figure_play(Figure *figure, const char *animation, Time start, const char *then) {
    figure->animation = animation;
    figure->animation_index = -1;
    figure->start = start;
    figure->then = then;
}

/* What a script asked for holds unless the widget has done something of its own since `busy_at`. */
static void apply_looks(const Widget *widget, Time busy_at, Figure *figure) {
    const Looks *looks = widget->looks;
    if (!looks) {
        return;
    }
    if (looks->scale != 0) {
        figure->scale = (Vec3){looks->scale, looks->scale, looks->scale};
    }
    figure->tint = looks->has_tint ? looks->tint : figure->tint;
    figure->pace = looks->time_scale;
    figure->blend_seconds = looks->blend_seconds > 0 ? looks->blend_seconds : -1;
    figure->flags |= looks->hides_team_glow ? FIGURE_HIDES_TEAM_GLOW : 0;
    if ((looks->animation || looks->animation_index >= 0) && looks->animation_start >= busy_at) {
        figure_play(figure, looks->animation, looks->animation_start, looks->queued_animation);
        figure->animation_index = looks->animation_index;
    }
}

static void add_widget(Scout *scout, const Widget *widget, Figure *figure, const TypeLook *look) {
    figure->life = hud_life_of(scout->hud, widget);
    figure->indicator = hud_indicator_of(scout->hud, widget);
    figure->flags |= widget->is_dead ? 0 : FIGURE_HAS_SHADOW;
    int_table_put(&scout->written, figure->key, object_id(widget));
    scout_add_figure(scout, figure, look->model);
}

static const TypeLook *widget_look(Scout *scout, const Widget *widget, DataKind kind) {
    return scout_look(scout, kind, widget->skin_id ? widget->skin_id : widget->type_id);
}

static bool is_walking(const Scout *scout, const Unit *unit) {
    return unit->motion.place != 0 && scout->world->now >= unit->motion.go_at;
}

Vec3 scout_stride(const Scout *scout, const Unit *unit, Vec3 *speed) {
    const World *world = scout->world;
    float facing = to_radians(unit_facing(world, unit));
    bool is_moving = is_walking(scout, unit) && unit->motion.stalled == 0;
    *speed =
        is_moving ? (Vec3){cosf(facing) * unit->speed, sinf(facing) * unit->speed, 0} : (Vec3){0};
    Time until_step = CLAMP(world->simulation->next_step - world->now, 0, MOTION_STEP);
    return vec3_scale(*speed, (float)time_to_seconds(MOTION_STEP - until_step));
}

/* Gives the time at which it was last busy. */
static Time choose_animation(const Scout *scout, const Unit *unit, Figure *figure) {
    const World *world = scout->world;
    Time swung = unit->fight.swing_at;
    if (unit->widget.is_dead) {
        bool is_dying = unit->decay == DECAY_DYING;
        figure_play(figure, is_dying ? "death" : "decay flesh",
                    unit->died_at + (is_dying ? 0 : time_from_seconds(unit->stats.death_seconds)),
                    NULL);
        return unit->died_at;
    }
    if (is_walking(scout, unit)) {
        figure_play(figure, "walk", 0, NULL);
        return TIME_NEVER;
    }
    if (unit_is_unbuilt(unit)) {
        figure_play(figure, "birth", 0, NULL);
        figure->flags |= FIGURE_IS_UNFINISHED;
        figure->progress = works_progress(world, unit);
    } else if (unit->task == TASK_CAST) {
        figure_play(figure, "spell channel", 0, NULL);
    } else if (swung > 0 && swung > unit->motion.planned_at && world->now - swung < READY_TIME) {
        figure_play(figure, "attack", swung, "stand ready");
    } else if (unit->task == TASK_HARVEST || unit->task == TASK_REPAIR || works_job(unit)) {
        figure_play(figure, "stand work", 0, NULL);
    } else if (unit_is_asleep(world, unit)) {
        figure_play(figure, "sleep", 0, NULL);
    }
    return MAX(swung, unit->motion.planned_at);
}

static uint32_t unit_flags(const Scout *scout, const Unit *unit) {
    bool is_alive = !unit->widget.is_dead;
    uint32_t flags = FIGURE_STANDS;
    flags |= unit->stats.moves & (MOVES_FLY | MOVES_FLOAT | MOVES_HOVER | MOVES_AMPHIBIOUS)
                 ? FIGURE_FLOATS
                 : 0;
    flags |= unit->stats.moves & MOVES_FLY ? FIGURE_FLIES : 0;
    if (is_alive && unit_is_selectable(unit)) {
        flags |= FIGURE_IS_PICKABLE | (widget_is_invulnerable(&unit->widget) ? 0 : FIGURE_HAS_BAR);
    }
    return flags | (is_alive && selection_holds_local(scout->world, unit) ? FIGURE_IS_SELECTED : 0);
}

/* A footprint is drawn for a thing that faces south, and the figure's scale is not part of it. */
static Vec2 extent_of(const Footprint *footprint, Vec3 scale, bool is_whole) {
    Vec2 half = is_whole ? (Vec2){(float)footprint->columns * PATHING_CELL_SIZE / 2,
                                  (float)footprint->rows * PATHING_CELL_SIZE / 2}
                         : footprint->solid_half_size;
    return (Vec2){roundf(half.y / fmaxf(scale.x, 0.1f)), roundf(half.x / fmaxf(scale.y, 0.1f))};
}

static void write_unit(Scout *scout, const Unit *unit) {
    static const char *const LOADS[LOAD_KIND_COUNT] = {"", "gold", "lumber"};
    const World *world = scout->world;
    const Widget *widget = &unit->widget;
    const TypeLook *look = widget_look(scout, widget, DATA_UNIT);
    Figure figure = scout_figure(marker_key(object_id(unit)),
                                 unit->stats.is_building ? ROLE_BUILDING : ROLE_UNIT, look);
    figure.place = (Vec3){widget->at.x, widget->at.y,
                          widget->is_dead ? 0 : glide_value(&unit->height, world->now)};
    figure.place = vec3_add(figure.place, scout_stride(scout, unit, &figure.speed));
    figure.extent = extent_of(&unit->type->footprint, figure.scale, false);
    figure.flags |= FIGURE_STANDS;
    apply_looks(widget, choose_animation(scout, unit, &figure), &figure);
    bool is_corpse =
        widget->is_dead && unit_is_present(unit) && !unit->is_exploded && unit->decay != DECAY_OVER;
    if (!faces_figure(scout, &figure) ||
        !(is_corpse ? scout_sees(scout, widget->at) : hud_sees_widget(scout->hud, widget))) {
        return;
    }
    char tags[TAGS_BYTES];
    snprintf(tags, sizeof tags, "%s %s %s", look->tags,
             text_or_empty(widget->looks ? widget->looks->animation_tags : NULL),
             unit->load.amount > 0 ? LOADS[unit->load.kind] : "");
    figure.tags = strspn(tags, " ") < strlen(tags) ? tags : NULL;
    figure.turn.z = to_radians(unit_facing(world, unit));
    figure.color = team_color_of(world, unit->owner, unit->color);
    figure.side = (uint8_t)hud_side_of(scout->hud, unit->owner);
    figure.flags |= unit_flags(scout, unit);
    if (unit_has_status(unit, STATUS_INVISIBLE | STATUS_ETHEREAL)) {
        figure.tint = (figure.tint & 0xFFFFFF) | (figure.tint >> 25 << 24); /* Half as opaque. */
    }
    add_widget(scout, widget, &figure, look);
    scout_write_buffs(scout, unit);
}

static void write_item(Scout *scout, const Item *item) {
    const TypeLook *look = widget_look(scout, &item->widget, DATA_ITEM);
    Figure figure = scout_figure(marker_key(object_id(item)), ROLE_ITEM, look);
    figure.place = (Vec3){item->widget.at.x, item->widget.at.y, 0};
    figure.turn.z = -PI_F / 2;
    figure.flags |= FIGURE_STANDS | FIGURE_IS_PICKABLE;
    if (faces_figure(scout, &figure) && hud_sees_widget(scout->hud, &item->widget)) {
        add_widget(scout, &item->widget, &figure, look);
    }
}

static void write_destructable(Scout *scout, const Destructable *destructable) {
    const Widget *widget = &destructable->widget;
    const DestructableType *type = destructable->type;
    const TypeLook *look = widget_look(scout, widget, DATA_DESTRUCTABLE);
    Figure figure = scout_figure(marker_key(object_id(widget)), ROLE_DOODAD, look);
    figure.place = (Vec3){widget->at.x, widget->at.y, destructable->has_z ? destructable->z : 0};
    figure.scale = destructable->scale;
    figure.flags |= destructable->has_z ? 0 : FIGURE_STANDS;
    figure.extent = type->targeted_as & TARGETED_TREE
                        ? (Vec2){0}
                        : extent_of(&type->alive, figure.scale, type->is_walkable);
    if (widget->is_hidden || widget->is_removed || !faces_figure(scout, &figure) ||
        !fog_is_explored(scout->world, scout->hud->seat->player, widget->at)) {
        return;
    }
    figure.turn.z = to_radians(destructable->facing);
    figure.variation = (uint32_t)MAX(destructable->variation, 0);
    Time changed = destructable->changed_at < 0 ? LONG_AGO : destructable->changed_at;
    if (widget->is_dead) {
        figure_play(&figure, "death", changed, NULL);
    } else {
        figure.flags |= type->is_walkable ? FIGURE_IS_DECK : 0;
        figure.flags |= type->targeted_as & (TARGETED_TREE | TARGETED_WALL | TARGETED_DEBRIS)
                            ? FIGURE_IS_PICKABLE
                            : 0;
    }
    apply_looks(widget, changed, &figure);
    add_widget(scout, widget, &figure, look);
}

/* Decks are among the destructables, and come before those who stand on them. */
void scout_write_widgets(Scout *scout) {
    const Objects *objects = &scout->hud->seat->objects;
    OBJECTS_EACH(Destructable, destructable, objects, &DESTRUCTABLE_TYPE) {
        write_destructable(scout, destructable);
    }
    OBJECTS_EACH(Item, item, objects, &ITEM_TYPE) {
        write_item(scout, item);
    }
    OBJECTS_EACH(Unit, unit, objects, &UNIT_TYPE) {
        write_unit(scout, unit);
    }
}
