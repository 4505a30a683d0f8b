#include "mtropolis/stage/drawing/paint.h"

#include "base/memory.h"
#include "mtropolis/stage/drawing/artwork.h"
#include "mtropolis/stage/media_cache.h"

enum { FULL = 255, FULL_TONE = 100, BEVEL_TONE = 45 };

/* One element on its way to the canvas, with room for one row of it. */
typedef struct {
    const Look *look;
    DataRect bounds;
    Artwork artwork;
    Rgba source[BITMAP_MAX_SIDE];
    uint8_t in_shape[BITMAP_MAX_SIDE], in_border[BITMAP_MAX_SIDE];
    uint8_t in_shadow[BITMAP_MAX_SIDE], unveiled[BITMAP_MAX_SIDE];
} Brush;

static int times(int a, int b) {
    return (a * b + FULL / 2) / FULL;
}

static int between(int from, int to, int amount) {
    return (from * (FULL - amount) + to * amount + FULL / 2) / FULL;
}

/* One channel of the source, of what is under it, and of the background colour. */
static uint8_t mix_channel(int32_t ink, int source, int under, int background) {
    switch (ink) {
    case INK_TRANSPARENT:
    case INK_CHAMELEON_LIGHT:
        return (uint8_t)times(source, under);
    case INK_GHOST:
        return (uint8_t)MIN(under + FULL - source, FULL);
    case INK_REVERSE_COPY:
        return (uint8_t)(FULL - source);
    case INK_REVERSE_GHOST:
    case INK_CHAMELEON_DARK:
        return (uint8_t)MIN(source + under, FULL);
    case INK_REVERSE_TRANSPARENT:
        return (uint8_t)times(under, FULL - source);
    case INK_BLEND:
        return (uint8_t)between(under, source, background);
    case INK_INVERT_UNDER:
        return (uint8_t)(FULL - under);
    default:
        return (uint8_t)source;
    }
}

static Rgba mix_ink(const Look *look, Rgba source, Rgba under) {
    Rgba background = rgba_hex(look->background);
    return (Rgba){mix_channel(look->ink, source.r, under.r, background.r),
                  mix_channel(look->ink, source.g, under.g, background.g),
                  mix_channel(look->ink, source.b, under.b, background.b), FULL};
}

static Rgba blend(Rgba from, Rgba to, int amount) {
    return (Rgba){(uint8_t)between(from.r, to.r, amount), (uint8_t)between(from.g, to.g, amount),
                  (uint8_t)between(from.b, to.b, amount), FULL};
}

static Rgba with_tone(Rgba color, int32_t tone) {
    return blend(color, tone < 0 ? RGBA_BLACK : RGBA_WHITE,
                 MIN(abs(tone), FULL_TONE) * FULL / FULL_TONE);
}

/* A raised bevel is lit from the top left. */
static int32_t bevel_tone(const Brush *brush, int32_t x, int32_t y) {
    const Look *look = brush->look;
    DataRect edge = rect_inset(brush->bounds, look->effects_cover_border ? 0 : look->border_width);
    int32_t from_lit = MIN(x - edge.left, y - edge.top);
    int32_t from_shaded = MIN(edge.right - 1 - x, edge.bottom - 1 - y);
    if (MIN(from_lit, from_shaded) >= abs(look->bevel)) {
        return 0;
    }
    return (from_lit < from_shaded) == (look->bevel > 0) ? BEVEL_TONE : -BEVEL_TONE;
}

static Rgba with_effects(const Brush *brush, Rgba color, int32_t x, int32_t y) {
    const Look *look = brush->look;
    if (look->is_inverted) {
        color = (Rgba){FULL - color.r, FULL - color.g, FULL - color.b, FULL};
    }
    color = look->tone ? with_tone(color, look->tone) : color;
    return look->bevel ? with_tone(color, bevel_tone(brush, x, y)) : color;
}

static bool has_effects(const Look *look) {
    return look->is_inverted || look->tone || look->bevel;
}

/* On an element with nothing of its own to show, effects work on what is under it. */
static Rgba paint_pixel(const Brush *brush, Row row, int32_t i, Rgba under) {
    const Look *look = brush->look;
    if (!brush->in_shape[i]) {
        return look->shadow_size && brush->in_shadow[i] ? rgba_hex(look->shadow_color) : under;
    }
    bool is_border = look->border_width && !brush->in_border[i];
    Rgba source = is_border ? rgba_hex(look->border_color) : brush->source[i];
    Rgba color = source.a ? blend(under, mix_ink(look, source, under), source.a) : under;
    bool is_affected =
        is_border ? look->effects_cover_border : source.a || brush->artwork.kind == ARTWORK_CLEAR;
    return is_affected ? with_effects(brush, color, row.x + i, row.y) : color;
}

/* `bounds` scaled about its middle, by `amount` out of FULL. */
static DataRect scaled(DataRect bounds, int64_t amount) {
    int32_t across = (int32_t)((bounds.right - bounds.left) * (FULL - amount) / (2 * FULL));
    int32_t down = (int32_t)((bounds.bottom - bounds.top) * (FULL - amount) / (2 * FULL));
    return (DataRect){bounds.left + across, bounds.top + down, bounds.right - across,
                      bounds.bottom - down};
}

/* An oval iris must grow by the square root of two to clear the corners. */
static void cover_iris(Brush *brush, Row row) {
    const Look *look = brush->look;
    int32_t open = FULL - look->concealment;
    if (look->concealment && look->veil == REVEAL_RECTANGULAR_IRIS) {
        shape_cover_rectangle(scaled(brush->bounds, open), row, brush->unveiled);
    } else if (look->concealment && look->veil == REVEAL_OVAL_IRIS) {
        shape_cover_oval(scaled(brush->bounds, open * 99 / 70), row, brush->unveiled);
    } else {
        memset(brush->unveiled, 1, row.count);
    }
}

static bool is_plain(const Look *look) {
    bool copies = look->ink == INK_COPY || look->ink == INK_BACKGROUND_TRANSPARENT ||
                  look->ink == INK_BACKGROUND_MATTE;
    return copies && !look->border_width && !look->shadow_size && !look->concealment &&
           !has_effects(look) && look->kind != DATA_TEXT_ELEMENT;
}

static void paint_row(Brush *brush, Row row, Rgba *pixels) {
    const Look *look = brush->look;
    artwork_row(&brush->artwork, row, brush->source);
    shape_cover(look, brush->bounds, 0, row, brush->in_shape);
    if (is_plain(look)) {
        for (int32_t i = 0; i < row.count; i++) {
            pixels[i] = brush->in_shape[i] && brush->source[i].a ? brush->source[i] : pixels[i];
            pixels[i].a = FULL;
        }
        return;
    }
    if (look->border_width) {
        shape_cover(look, brush->bounds, look->border_width, row, brush->in_border);
    }
    if (look->shadow_size) {
        DataRect cast = rect_moved(brush->bounds, look->shadow_size, look->shadow_size);
        shape_cover(look, cast, 0, row, brush->in_shadow);
    }
    cover_iris(brush, row);
    int opacity = look->veil == REVEAL_FADE ? FULL - look->concealment : FULL;
    for (int32_t i = 0; i < row.count; i++) {
        if (brush->unveiled[i]) {
            pixels[i] = blend(pixels[i], paint_pixel(brush, row, i, pixels[i]), opacity);
        }
    }
}

static void paint_look(Stage *stage, Brush *brush, const Look *look, Bitmap *canvas) {
    DataRect bounds = look->bounds;
    if (look->veil == REVEAL_ZOOM) {
        bounds = scaled(bounds, FULL - look->concealment);
    }
    DataRect reach = {MAX(bounds.left, 0), MAX(bounds.top, 0),
                      MIN(bounds.right + look->shadow_size, canvas->width),
                      MIN(bounds.bottom + look->shadow_size, canvas->height)};
    bool is_clear = look->kind == DATA_GRAPHIC_ELEMENT && !look->has_graphic && !has_effects(look);
    if (is_clear || look->ink == INK_INVISIBLE || look->concealment == LOOK_CONCEALED ||
        shape_is_empty(reach)) {
        return;
    }
    brush->look = look;
    brush->bounds = bounds;
    artwork_open(&brush->artwork, stage, look, bounds);
    for (int32_t y = reach.top; y < reach.bottom; y++) {
        paint_row(brush, (Row){reach.left, y, (uint16_t)(reach.right - reach.left)},
                  &canvas->pixels[(size_t)y * canvas->width + reach.left]);
    }
    artwork_close(&brush->artwork);
}

static void shift_picture(const Look *look, Bitmap *canvas) {
    int32_t right = look->shift == SHIFT_LEFT;
    int32_t down = look->shift == SHIFT_UP;
    DataRect area = {MAX(look->bounds.left, 0), MAX(look->bounds.top, 0),
                     MIN(look->bounds.right, canvas->width - right),
                     MIN(look->bounds.bottom, canvas->height - down)};
    for (int32_t y = area.top; (right || down) && y < area.bottom && area.left < area.right; y++) {
        Rgba *row = &canvas->pixels[(size_t)y * canvas->width + area.left];
        memmove(row, row + down * canvas->width + right,
                (size_t)(area.right - area.left) * sizeof *row);
    }
}

void paint_looks(Stage *stage, const Looks *looks, Bitmap *canvas) {
    Brush *brush = NEW(Brush);
    bitmap_fill(canvas, RGBA_BLACK);
    ARRAY_EACH(const Look, look, looks) {
        paint_look(stage, brush, look, canvas);
    }
    ARRAY_EACH(const Look, look, looks) {
        shift_picture(look, canvas);
    }
    free(brush);
    media_end_frame(stage);
}

bool paint_covers(Stage *stage, const Look *look, DataPoint point) {
    Row row = {point.x, point.y, 1};
    uint8_t in_shape = 0;
    shape_cover(look, look->bounds, 0, row, &in_shape);
    if (!in_shape || !rect_contains(look->bounds, point.x, point.y)) {
        return false;
    }
    if (look->kind == DATA_MTOON_ELEMENT) {
        const DataAsset *toon = media_asset(stage, look->asset, ASSET_MTOON);
        if (toon &&
            !rect_contains(look_cel_bounds(look, &toon->toon, look->bounds), row.x, row.y)) {
            return false;
        }
    }
    if (look->ink != INK_BACKGROUND_MATTE ||
        (look->kind != DATA_IMAGE_ELEMENT && look->kind != DATA_MTOON_ELEMENT)) {
        return true;
    }
    Look colored = *look;
    colored.colors = look->colors ? look->colors : stage->colors;
    Artwork artwork;
    Rgba pixel;
    artwork_open(&artwork, stage, &colored, look->bounds);
    artwork_row(&artwork, row, &pixel);
    artwork_close(&artwork);
    media_end_frame(stage);
    return pixel.a != 0;
}
