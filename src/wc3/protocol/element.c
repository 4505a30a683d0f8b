#include "wc3/protocol/element.h"

#include "wc3/protocol/colors.h"
#include "wc3/protocol/media_table.h"

static const Column COLUMNS[] = {
    COLUMN(Element, text, TEXT, 0),
    COLUMN(Element, box, REAL, 0),
    COLUMN(Element, color, NUMBER, 0),
    COLUMN(Element, image, NUMBER, MEDIA_MAX),
    COLUMN(Element, uv, REAL, 0),
    COLUMN(Element, kind, BYTE, ELEMENT_KIND_COUNT),
    COLUMN(Element, name, TEXT, 0),
    COLUMN(Element, flags, NUMBER, 0),
    COLUMN(Element, blend, BYTE, ELEMENT_BLEND_COUNT),
    COLUMN(Element, font, NUMBER, MEDIA_MAX),
    COLUMN(Element, font_height, REAL, 0),
    COLUMN(Element, across, BYTE, 3),
    COLUMN(Element, down, BYTE, 3),
    COLUMN(Element, shadow_color, NUMBER, 0),
    COLUMN(Element, shadow_offset, REAL, 0),
    COLUMN(Element, line_gap, REAL, 0),
    COLUMN(Element, scroll, REAL, 0),
    COLUMN(Element, edge_image, NUMBER, MEDIA_MAX),
    COLUMN(Element, edge_size, REAL, 0),
    COLUMN(Element, edges, BYTE, 0),
    COLUMN(Element, insets, REAL, 0),
    COLUMN(Element, model, NUMBER, MEDIA_MAX),
    COLUMN(Element, animation, TEXT, 0),
    COLUMN(Element, team_color, BYTE, TEAM_COLOR_COUNT),
    COLUMN(Element, camera, BYTE, 0),
    COLUMN(Element, start, TIME, 0),
    COLUMN(Element, label, TEXT, ELEMENT_MAX_LABEL_BYTES),
};

const RowShape ELEMENT_SHAPE = ROW_SHAPE(Element, COLUMNS);

const char *layer_name(HudLayer layer) {
    static const char *const NAMES[HUD_LAYER_COUNT] = {
        "world",         "fade",      "console", "resources",     "minimap", "portrait", "info",
        "inventory",     "commands",  "heroes",  "simple_frames", "boards",  "message",  "chat",
        "command_error", "cinematic", "frames",  "dialog",        "tooltip"};
    return NAMES[layer];
}

const char *element_fallback_font(float font_height) {
    const float smallest_title = 0.015F;
    return font_height >= smallest_title ? "DejaVu Serif Condensed" : "DejaVu Sans Condensed";
}
