#include "mtropolis/stage/drawing/look.h"

#include "mtropolis/stage/elements/element.h"
#include "mtropolis/stage/stage.h"

enum { WHITE = 0xFFFFFF, FARTHEST_EDGE = 1 << 24 };

Look look_create(DataKind kind, DataRect bounds, uint32_t asset) {
    Look look = {.kind = kind, .bounds = bounds, .asset = asset, .frame = 1};
    look.text = mini_string("");
    look.font = mini_copy(&look.text);
    look_set_graphic(&look, NULL);
    return look;
}

Look look_copy(const Look *look) {
    Look copy = *look;
    copy.polygon = mini_copy(&look->polygon);
    copy.text = mini_copy(&look->text);
    copy.font = mini_copy(&look->font);
    return copy;
}

void look_release(Look *look) {
    mini_release(&look->polygon);
    mini_release(&look->text);
    mini_release(&look->font);
}

void look_set_graphic(Look *look, const DataGraphic *graphic) {
    static const DataGraphic PLAIN = {INK_COPY, SHAPE_RECTANGLE, .background = {255, 255, 255}};
    look->has_graphic = graphic != NULL;
    graphic = graphic ? graphic : &PLAIN;
    look->ink = graphic->ink;
    look->shape = graphic->shape;
    look->foreground = data_color_pack(graphic->foreground);
    look->background = data_color_pack(graphic->background);
    look->border_color = data_color_pack(graphic->border_color);
    look->shadow_color = data_color_pack(graphic->shadow_color);
    look->border_width = graphic->border_width;
    look->shadow_size = graphic->shadow_size;
    mini_replace(&look->polygon, look->shape == SHAPE_POLYGON ? mini_empty_list() : MINI_NOTHING);
    for (uint32_t i = 0; look->shape == SHAPE_POLYGON && i < graphic->polygon.count; i++) {
        DataPoint point = graphic->polygon.points[i];
        mini_list_append(&look->polygon, mini_point(point.x, point.y));
    }
}

/* An mToon is not stretched to its element. */
DataRect look_cel_bounds(const Look *look, const DataToon *toon, DataRect bounds) {
    if (look->frame < 1 || (uint32_t)look->frame > toon->cel_count) {
        return (DataRect){0};
    }
    return rect_moved(toon->cels[look->frame - 1].bounds, bounds.left, bounds.top);
}

void looks_capture(const Stage *stage, Looks *looks) {
    looks_free(looks);
    Placements placements = {0};
    placements_list(stage, &placements);
    ARRAY_EACH(const Placement, placement, &placements) {
        const Element *element = placement->node->element;
        Look look = look_copy(&element->look);
        look.bounds = placement->bounds;
        look.colors = look.colors ? look.colors : stage->colors;
        if (look.kind == DATA_MOVIE_ELEMENT) {
            look.moment = playback_position(stage, &element->playback);
        }
        ARRAY_PUSH(looks, look);
    }
    ARRAY_FREE(&placements);
}

void looks_free(Looks *looks) {
    ARRAY_EACH(Look, look, looks) {
        look_release(look);
    }
    ARRAY_FREE(looks);
}

/* A load is kept to sizes that arithmetic on them can bear. */
static void sync_size(Sync *sync, const char *name, int32_t *size) {
    sync_i32(sync, name, size);
    *size = CLAMP(*size, -FARTHEST_EDGE, FARTHEST_EDGE);
}

static void sync_string(Sync *sync, const char *name, MiniValue *value) {
    mini_sync_value(sync, name, value);
    if (value->kind != MINI_STRING) {
        mini_replace(value, mini_string(""));
    }
}

static void sync_graphic(Sync *sync, Look *look) {
    sync_bool(sync, "has_graphic", &look->has_graphic);
    sync_i32(sync, "ink", &look->ink);
    sync_i32(sync, "shape", &look->shape);
    sync_index(sync, "foreground", &look->foreground, WHITE + 1);
    sync_index(sync, "background", &look->background, WHITE + 1);
    sync_index(sync, "border_color", &look->border_color, WHITE + 1);
    sync_index(sync, "shadow_color", &look->shadow_color, WHITE + 1);
    sync_size(sync, "border_width", &look->border_width);
    sync_size(sync, "shadow_size", &look->shadow_size);
    mini_sync_value(sync, "polygon", &look->polygon);
    sync_bool(sync, "is_inverted", &look->is_inverted);
    sync_bool(sync, "effects_cover_border", &look->effects_cover_border);
    sync_size(sync, "bevel", &look->bevel);
    sync_i32(sync, "shift", &look->shift);
    sync_size(sync, "tone", &look->tone);
    sync_i32(sync, "veil", &look->veil);
    sync_i32(sync, "concealment", &look->concealment);
    look->concealment = CLAMP(look->concealment, 0, LOOK_CONCEALED);
}

void look_sync(Sync *sync, Look *look) {
    SYNC_ENUM(sync, "kind", &look->kind, DATA_SOUND_ELEMENT + 1);
    sync_size(sync, "left", &look->bounds.left);
    sync_size(sync, "top", &look->bounds.top);
    sync_size(sync, "right", &look->bounds.right);
    sync_size(sync, "bottom", &look->bounds.bottom);
    sync_u32(sync, "asset", &look->asset);
    sync_u32(sync, "colors", &look->colors);
    sync_size(sync, "frame", &look->frame);
    stage_sync_time(sync, "moment", &look->moment);
    sync_bool(sync, "has_no_picture", &look->has_no_picture);
    sync_graphic(sync, look);
    sync_string(sync, "text", &look->text);
    sync_string(sync, "font", &look->font);
    sync_bool(sync, "is_bitmap_text", &look->is_bitmap_text);
    sync_i32(sync, "mac_font", &look->mac_font);
    sync_i32(sync, "text_size", &look->text_size);
    sync_i32(sync, "text_style", &look->text_style);
    sync_i32(sync, "alignment", &look->alignment);
    sync_i32(sync, "caret", &look->caret);
    look->caret = CLAMP(look->caret, 0, (int32_t)look->text.string->length + 1);
}
