#include "mtropolis/stage/drawing/artwork.h"

#include "mtropolis/stage/drawing/screen.h"
#include "mtropolis/stage/media_cache.h"

enum { ALL_BITS = 0xFFFFFF, FIVE_BITS_EACH = 0xF8F8F8, LARGEST_TEXT_SIZE = 512 };

static void use_colors(Artwork *artwork, Stage *stage, uint32_t id) {
    DataColor standard[DATA_COLOR_COUNT];
    const DataAsset *table = media_asset(stage, id, ASSET_COLOR_TABLE);
    if (!table) {
        asset_default_colors(standard);
    }
    const DataColor *colors = table ? table->colors : standard;
    for (int i = 0; i < DATA_COLOR_COUNT; i++) {
        artwork->colors[i] = (Rgba){colors[i].red, colors[i].green, colors[i].blue, 255};
    }
}

static void use_picture(Artwork *artwork, const AssetPicture *picture) {
    artwork->kind = picture ? ARTWORK_PICTURE : ARTWORK_MISSING;
    artwork->picture = picture;
    artwork->width = picture ? picture->width : 0;
    artwork->height = picture ? picture->height : 0;
}

static void use_bitmap(Artwork *artwork, const Bitmap *bitmap) {
    artwork->kind = bitmap ? ARTWORK_BITMAP : ARTWORK_MISSING;
    artwork->bitmap = bitmap;
    artwork->width = bitmap ? bitmap->width : 0;
    artwork->height = bitmap ? bitmap->height : 0;
}

/* The standard families of the classic Macintosh, by their numbers. */
static const char *family_of(const Look *look) {
    enum { NEW_YORK = 2, MONACO = 4, PALATINO = 16, TIMES = 20, COURIER = 22 };
    if (look->font.string->length > 0) {
        return look->font.string->bytes;
    }
    if (look->mac_font == MONACO || look->mac_font == COURIER) {
        return "monospace";
    }
    bool has_serifs =
        look->mac_font == NEW_YORK || look->mac_font == PALATINO || look->mac_font == TIMES;
    return has_serifs ? "serif" : NULL;
}

static TextStyle style_of(const Look *look) {
    TextStyle style = {
        .font = family_of(look),
        .size = (float)(look->text_size > 0 ? MIN(look->text_size, LARGEST_TEXT_SIZE)
                                            : DEFAULT_TEXT_SIZE),
        .color = rgba_hex(look->foreground),
        .is_bold = look->text_style & STYLE_BOLD,
        .is_italic = look->text_style & STYLE_ITALIC,
        .is_underlined = look->text_style & STYLE_UNDERLINE,
        .wraps = true,
        .across = look->alignment == DATA_ALIGN_CENTER  ? TEXT_CENTER
                  : look->alignment == DATA_ALIGN_RIGHT ? TEXT_END
                                                        : TEXT_START,
    };
    /* Both styles draw hollow letters. */
    if (look->text_style & (STYLE_OUTLINE | STYLE_SHADOW)) {
        style.outline = style.color;
        style.color = rgba_hex(look->background);
    }
    if (look->text_style & STYLE_SHADOW) {
        style.shadow = style.outline;
        style.shadow_x = style.shadow_y = 2;
    }
    return style;
}

static void paint_caret(Bitmap *bitmap, Box caret, Rgba color) {
    int x = CLAMP(maths_to_int(caret.left), 0, bitmap->width - 1);
    int bottom = MIN(maths_to_int(caret.bottom), bitmap->height);
    for (int y = MAX(maths_to_int(caret.top), 0); y < bottom; y++) {
        bitmap->pixels[y * bitmap->width + x] = color;
    }
}

/* Text has no background of its own, whatever the ink. */
static void open_live_text(Artwork *artwork, Stage *stage, const Look *look) {
    Bitmap *bitmap = bitmap_create(look->bounds.right - look->bounds.left,
                                   look->bounds.bottom - look->bounds.top);
    if (!bitmap) {
        return;
    }
    MiniValue lines = mini_string(look->text.string->bytes);
    char *text = lines.string->bytes;
    for (char *end = strchr(text, '\r'); end; end = strchr(end, '\r')) {
        *end = '\n';
    }
    TextStyle style = style_of(look);
    Box box = {0, 0, (float)bitmap->width, (float)bitmap->height};
    box = box_inset(box, (float)look->border_width);
    Fonts *fonts = screen_fonts(stage);
    text_paint(fonts, bitmap, &style, text, box);
    if (look->caret > 0) {
        paint_caret(bitmap, text_caret(fonts, &style, text, box, (size_t)look->caret - 1),
                    rgba_hex(look->foreground));
    }
    mini_release(&lines);
    artwork->own_bitmap = bitmap;
    use_bitmap(artwork, bitmap);
}

static void open_asset(Artwork *artwork, Stage *stage, const Look *look, const DataAsset *asset) {
    int32_t depth = 0;
    if (asset->kind == ASSET_TEXT) {
        use_picture(artwork, media_picture(stage, asset, 0));
        artwork->colors[0] = (Rgba){0};
        artwork->colors[1] = rgba_hex(look->foreground);
        return;
    }
    if (asset->kind == ASSET_MTOON) {
        DataRect cel = look_cel_bounds(look, &asset->toon, artwork->area);
        if (!shape_is_empty(cel)) {
            use_picture(artwork, media_picture(stage, asset, look->frame));
        }
        artwork->area = cel;
        depth = asset->toon.depth;
    } else if (asset->kind == ASSET_IMAGE) {
        use_picture(artwork, media_picture(stage, asset, 0));
        depth = asset->image.depth;
    } else if (!look->has_no_picture) {
        use_bitmap(artwork, media_movie_picture(stage, asset, MAX(look->moment, 0)));
    }
    if (artwork->picture && artwork->picture->is_indexed) {
        use_colors(artwork, stage, look->colors);
    }
    if (look->ink == INK_BACKGROUND_TRANSPARENT || look->ink == INK_BACKGROUND_MATTE) {
        artwork->key_mask = depth == 16 ? FIVE_BITS_EACH : ALL_BITS;
        artwork->key = look->background & artwork->key_mask;
    }
}

void artwork_open(Artwork *artwork, Stage *stage, const Look *look, DataRect bounds) {
    *artwork = (Artwork){.area = bounds, .color = rgba_hex(look->foreground)};
    if (look->kind == DATA_GRAPHIC_ELEMENT) {
        artwork->kind = look->has_graphic ? ARTWORK_COLOR : ARTWORK_CLEAR;
    } else if (look->kind == DATA_TEXT_ELEMENT && !look->is_bitmap_text) {
        open_live_text(artwork, stage, look);
    } else if (look->asset != 0) {
        const DataAsset *asset = media_asset(stage, look->asset, data_asset_kind_of(look->kind));
        if (asset) {
            open_asset(artwork, stage, look, asset);
        } else {
            artwork->kind = ARTWORK_MISSING;
        }
    }
}

void artwork_close(Artwork *artwork) {
    bitmap_release(artwork->own_bitmap);
}

/* Grey hatching in a frame stands in for what cannot be decoded. */
static Rgba placeholder(DataRect area, int32_t x, int32_t y) {
    bool is_line = !rect_contains(rect_inset(area, 2), x, y) || ((x + y) & 15) == 0;
    return rgba_hex(is_line ? 0xB040B0 : 0x404048);
}

static Rgba sample(const Artwork *artwork, size_t index) {
    Rgba pixel;
    if (artwork->bitmap) {
        pixel = artwork->bitmap->pixels[index];
    } else if (artwork->picture->is_indexed) {
        pixel = artwork->colors[(uint8_t)artwork->picture->pixels[index]];
    } else {
        uint32_t rgb = artwork->picture->pixels[index];
        pixel = (Rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    }
    uint32_t rgb = (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
    if (artwork->key_mask && (rgb & artwork->key_mask) == artwork->key) {
        pixel.a = 0;
    }
    return pixel;
}

void artwork_row(const Artwork *artwork, Row row, Rgba *pixels) {
    DataRect area = artwork->area;
    memset(pixels, 0, row.count * sizeof *pixels);
    if (artwork->kind == ARTWORK_CLEAR || row.y < area.top || row.y >= area.bottom) {
        return;
    }
    int32_t first = MAX(row.x, area.left);
    int32_t end = MIN(row.x + row.count, area.right);
    if (artwork->kind == ARTWORK_COLOR || artwork->kind == ARTWORK_MISSING) {
        for (int32_t x = first; x < end; x++) {
            pixels[x - row.x] =
                artwork->kind == ARTWORK_COLOR ? artwork->color : placeholder(area, x, row.y);
        }
    } else if (first < end && artwork->width > 0 && artwork->height > 0) {
        /* The nearest pixel, with 32 bits of fraction in the step. */
        uint64_t step = ((uint64_t)artwork->width << 32) / (uint64_t)(area.right - area.left);
        size_t line =
            (size_t)(row.y - area.top) * artwork->height / (size_t)(area.bottom - area.top);
        for (int32_t x = first; x < end; x++) {
            size_t column = (size_t)((uint64_t)(x - area.left) * step >> 32);
            pixels[x - row.x] = sample(artwork, line * artwork->width + column);
        }
    }
}
