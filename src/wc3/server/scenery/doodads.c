/* The doodads that the editor placed, as figures, and what scripts have told them to play. */
#include "base/text.h"
#include "wc3/server/scenery/scout.h"
#include "wc3/world/content.h"

#define FIRST_DOODAD_KEY 0x80000000U

static bool order_covers(const DoodadAnimation *order, const Placement *doodad) {
    Area area = order->area;
    Vec2 middle = {(area.min_x + area.max_x) / 2, (area.min_y + area.max_y) / 2};
    Vec2 at = {doodad->x, doodad->y};
    return order->doodad_type == doodad->type &&
           (order->is_circle
                ? point_is_within(middle, at, (area.max_x - area.min_x) / 2)
                : bounds_contain((Bounds){{area.min_x, area.min_y}, {area.max_x, area.max_y}}, at));
}

static const Placement *nearest_doodad(const PlacedDoodads *doodads, const DoodadAnimation *order) {
    Vec2 middle = {(order->area.min_x + order->area.max_x) / 2,
                   (order->area.min_y + order->area.max_y) / 2};
    const Placement *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < doodads->count; i++) {
        const Placement *at = &doodads->items[i].at;
        if (order_covers(order, at) && point_distance(middle, (Vec2){at->x, at->y}) < least) {
            least = point_distance(middle, (Vec2){at->x, at->y});
            nearest = at;
        }
    }
    return nearest;
}

/* False if a script has hidden it. */
static bool animate_doodad(const Scout *scout, const PlacedDoodads *doodads, const Placement *at,
                           Figure *figure) {
    bool is_shown = true;
    ARRAY_EACH(DoodadAnimation, order, &scout->view->scenery.doodad_animations) {
        if (!order_covers(order, at) ||
            (order->is_nearest_only && nearest_doodad(doodads, order) != at)) {
            continue;
        }
        const char *name = text_or_empty(order->animation);
        if (text_equal_folded(name, "hide") || text_equal_folded(name, "show")) {
            is_shown = text_equal_folded(name, "show");
        } else {
            figure_play(figure, name, order->start, NULL);
        }
    }
    return is_shown;
}

/* They are in the map's file and never move, so fog has nothing of theirs to hide. */
void scout_write_doodads(Scout *scout) {
    const PlacedDoodads *doodads = content_doodads(scout->world->content);
    for (uint32_t i = 0; i < doodads->count; i++) {
        const Placement *at = &doodads->items[i].at;
        Vec3 place = {at->x, at->y, at->z};
        const TypeLook *look =
            scout_faces(scout, place, USUAL_REACH * fmaxf(fmaxf(at->scale[0], at->scale[2]), 1))
                ? scout_look(scout, DATA_DOODAD, at->type)
                : NULL;
        if (!look || !look->model) {
            continue;
        }
        Figure figure = scout_figure(FIRST_DOODAD_KEY | i, ROLE_DOODAD, look);
        figure.place = place;
        figure.scale = (Vec3){at->scale[0], at->scale[1], at->scale[2]};
        figure.turn.z = at->angle_radians;
        figure.variation = at->variation;
        figure.flags |= FIGURE_HAS_SHADOW;
        if (animate_doodad(scout, doodads, at, &figure)) {
            scout_add_figure(scout, &figure, look->model);
        }
    }
}
