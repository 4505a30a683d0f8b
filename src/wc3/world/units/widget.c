#include "base/memory.h"
#include "wc3/world/simulation_state.h"
#include "wc3/world/units/destructable.h"
#include "wc3/world/units/item.h"

Widget *widget_of(void *object) {
    bool is_widget = object_is(object, &UNIT_TYPE) || object_is(object, &ITEM_TYPE) ||
                     object_is(object, &DESTRUCTABLE_TYPE);
    return is_widget ? object : NULL;
}

Widget *widget_find(const World *world, ObjectId id) {
    Widget *widget = widget_of(objects_find(world->objects, id, NULL));
    return widget != NULL && !widget->is_removed ? widget : NULL;
}

float widget_life(const World *world, const Widget *widget) {
    return widget->kind == WIDGET_UNIT ? unit_life(world, unit_of(widget)) : widget->life;
}

void widget_set_life(World *world, Widget *widget, float life) {
    if (widget->kind == WIDGET_UNIT) {
        unit_set_life(world, unit_of(widget), life);
    } else if (life >= WIDGET_LEAST_LIFE) {
        widget->life = widget->is_dead && widget->kind == WIDGET_DESTRUCTABLE
                           ? 0
                           : MIN(life, widget->max_life);
    } else if (widget->kind == WIDGET_ITEM) {
        item_kill(world, item_of(widget));
    } else {
        destructable_kill(world, destructable_of(widget));
    }
}

bool widget_is_invulnerable(const Widget *widget) {
    const Unit *unit = unit_of(widget);
    return widget->is_invulnerable ||
           (unit != NULL && unit_has_status(unit, STATUS_INVULNERABLE | STATUS_LOCUST));
}

uint32_t widget_targeted_as(const Widget *widget) {
    if (widget->kind == WIDGET_UNIT) {
        return (uint32_t)unit_of(widget)->stats.targeted_as;
    }
    return widget->kind == WIDGET_ITEM ? TARGETED_ITEM : destructable_of(widget)->type->targeted_as;
}

/* False if the widget blocks no walker's cells. */
static bool solid_bounds(const Widget *widget, Bounds *solid) {
    if (widget->kind == WIDGET_ITEM) {
        return false;
    }
    const FootprintPlace *laid =
        widget->kind == WIDGET_UNIT ? &unit_of(widget)->laid : &destructable_of(widget)->laid;
    if (laid->shape == NULL || laid->shape->solid_half_size.x == 0) {
        return false;
    }
    Vec2 half = laid->shape->solid_half_size;
    half = laid->quarter_turns % 2 == 1 ? (Vec2){half.y, half.x} : half;
    *solid = (Bounds){{laid->centre.x - half.x, laid->centre.y - half.y},
                      {laid->centre.x + half.x, laid->centre.y + half.y}};
    return true;
}

static float radius_of(const Widget *widget) {
    return widget->kind == WIDGET_UNIT ? unit_of(widget)->stats.collision : 0;
}

float widget_gap(const Widget *widget, Vec2 from) {
    Bounds solid;
    if (solid_bounds(widget, &solid)) {
        return point_distance(bounds_nearest(solid, from), from);
    }
    return point_distance(widget->at, from) - radius_of(widget);
}

Vec2 widget_edge(const Widget *widget, Vec2 from) {
    Bounds solid;
    return solid_bounds(widget, &solid) ? bounds_nearest(solid, from) : widget->at;
}

uint32_t widget_read_targets(const Record *record, const char *field) {
    /* In the order of the TARGETED_ bits, then other words for the last three. */
    static const char *const WORDS[] = {
        "none",   "ground",     "air",    "structure", "ward",   "item",    "tree",    "wall",
        "debris", "decoration", "bridge", "enemy",     "friend", "neutral", "enemies", "allies"};
    enum { SYNONYM_SHIFT = 3, SYNONYMS = (TARGETED_ENEMY | TARGETED_FRIEND) << SYNONYM_SHIFT };
    uint32_t flags = record_flags(record, field, 0, WORDS, COUNT_OF(WORDS));
    return (flags & ~(uint32_t)SYNONYMS) | (flags & SYNONYMS) >> SYNONYM_SHIFT;
}

Looks *widget_looks(Widget *widget) {
    if (widget->looks == NULL) {
        widget->looks = NEW(Looks);
        *widget->looks = (Looks){.time_scale = 1, .animation_index = -1};
    }
    return widget->looks;
}

void widget_play_animation(const World *world, Widget *widget, const char *name, int32_t index) {
    Looks *looks = widget_looks(widget);
    memory_replace_text(&looks->animation, name);
    memory_replace_text(&looks->queued_animation, NULL);
    looks->animation_index = index;
    looks->animation_start = world->now;
}

const FieldValue *widget_field(const Widget *widget, uint32_t field) {
    if (widget->looks != NULL) {
        ARRAY_EACH(FieldValue, value, &widget->looks->fields) {
            if (value->field == field) {
                return value;
            }
        }
    }
    return NULL;
}

FieldValue *widget_edit_field(Widget *widget, uint32_t field) {
    FieldValue *value = (FieldValue *)widget_field(widget, field);
    if (value == NULL) {
        Looks *looks = widget_looks(widget);
        value = ARRAY_ADD(&looks->fields);
        value->field = field;
    }
    return value;
}

void *widget_create(World *world, const ObjectType *type, WidgetKind kind, uint32_t type_id,
                    Vec2 at) {
    if (objects_list(world->objects, type)->count >= MAX_WIDGETS_OF_A_KIND) {
        return NULL;
    }
    Widget *widget = objects_create(world->objects, type);
    widget->kind = kind;
    widget->type_id = type_id;
    widget->skin_id = type_id;
    widget->at = bounds_nearest(world->simulation->bounds, at);
    return widget;
}

bool widget_file(World *world, Grid *grid, Widget *widget, uint32_t tags) {
    bool is_new = grid_put(grid, &widget->link, widget->at, tags);
    if (is_new) {
        widget->filed = ++world->simulation->stamps;
    }
    return is_new;
}

void widget_lay(World *world, FootprintPlace *laid, FootprintPlace wanted) {
    if (wanted.shape != NULL && wanted.shape->columns == 0) {
        wanted.shape = NULL;
    }
    if (laid->shape == wanted.shape &&
        (wanted.shape == NULL || point_equals(laid->centre, wanted.centre))) {
        return;
    }
    if (laid->shape != NULL) {
        pathing_remove_footprint(&world->simulation->pathing, *laid);
    }
    if (wanted.shape != NULL) {
        pathing_add_footprint(&world->simulation->pathing, wanted);
    }
    *laid = wanted;
}

static void looks_sync(Sync *sync, Looks *looks) {
    sync_f32(sync, "scale", &looks->scale);
    sync_f32(sync, "time_scale", &looks->time_scale);
    sync_f32(sync, "blend_seconds", &looks->blend_seconds);
    sync_u32(sync, "tint", &looks->tint);
    sync_bool(sync, "has_tint", &looks->has_tint);
    sync_bool(sync, "hides_team_glow", &looks->hides_team_glow);
    sync_bool(sync, "uses_alternate_icon", &looks->uses_alternate_icon);
    sync_text(sync, "animation", &looks->animation);
    sync_i32(sync, "animation_index", &looks->animation_index);
    sync_time(sync, "animation_start", &looks->animation_start);
    sync_text(sync, "queued_animation", &looks->queued_animation);
    sync_text(sync, "animation_tags", &looks->animation_tags);
    sync_text(sync, "look_bone", &looks->look_bone);
    sync_id(sync, "look_target", &looks->look_target);
    sync_vec3(sync, "look_offset", &looks->look_offset);
    SYNC_ARRAY(sync, "fields", &looks->fields, i) {
        sync_u32(sync, "field", &looks->fields.items[i].field);
        sync_f64(sync, "number", &looks->fields.items[i].number);
        sync_text(sync, "text", &looks->fields.items[i].text);
    }
}

void widget_sync(Sync *sync, Widget *widget, WidgetKind kind) {
    widget->kind = kind;
    sync_u32(sync, "type", &widget->type_id);
    sync_u32(sync, "skin", &widget->skin_id);
    sync_vec2(sync, "at", &widget->at);
    sync_bool(sync, "is_dead", &widget->is_dead);
    sync_bool(sync, "is_hidden", &widget->is_hidden);
    sync_bool(sync, "is_removed", &widget->is_removed);
    sync_bool(sync, "is_invulnerable", &widget->is_invulnerable);
    sync_f32(sync, "life", &widget->life);
    sync_f32(sync, "max_life", &widget->max_life);
    sync_i32(sync, "user_data", &widget->user_data);
    sync_u64(sync, "filed", &widget->filed);
    /* A load leaves it unset, for the simulation to put on its agenda. */
    Time due = appointment_time(&widget->call);
    sync_time(sync, "due", &due);
    widget->call.due = due;
    if (sync_is_loading(sync) ? sync_has(sync, "looks") : widget->looks != NULL) {
        SYNC_GROUP(sync, "looks") {
            looks_sync(sync, widget_looks(widget));
        }
    }
}

void widget_release(void *object) {
    Looks *looks = ((Widget *)object)->looks;
    if (looks == NULL) {
        return;
    }
    free(looks->animation);
    free(looks->queued_animation);
    free(looks->animation_tags);
    free(looks->look_bone);
    ARRAY_EACH(FieldValue, value, &looks->fields) {
        free(value->text);
    }
    ARRAY_FREE(&looks->fields);
    free(looks);
}
