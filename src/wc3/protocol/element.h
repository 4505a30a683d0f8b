/* The HUD as a client gets it: layers of elements that are already laid out, back to front.
 * Places are in layout units: the 4:3 screen is 0.8 by 0.6, with y upwards. */
#pragma once

#include "base/clock.h"
#include "wc3/protocol/rows.h"

/* In drawing order. */
typedef enum {
    LAYER_WORLD,
    LAYER_FADE,
    LAYER_CONSOLE,
    LAYER_RESOURCES,
    LAYER_MINIMAP,
    LAYER_PORTRAIT,
    LAYER_INFO,
    LAYER_INVENTORY,
    LAYER_COMMANDS,
    LAYER_HEROES,
    LAYER_SIMPLE_FRAMES,
    LAYER_BOARDS,
    LAYER_MESSAGE,
    LAYER_CHAT,
    LAYER_COMMAND_ERROR,
    LAYER_CINEMATIC,
    LAYER_FRAMES,
    LAYER_DIALOG,
    LAYER_TOOLTIP,
    HUD_LAYER_COUNT
} HudLayer;

typedef enum {
    ELEMENT_FRAME, /* Draws nothing. */
    ELEMENT_IMAGE, /* A picture or, with no image, a plain colour; and a border. */
    ELEMENT_TEXT,
    ELEMENT_MODEL,
    ELEMENT_MINIMAP,
    ELEMENT_PING,
    ELEMENT_KIND_COUNT
} ElementKind;

typedef enum {
    ELEMENT_BLENDED,
    ELEMENT_OPAQUE,
    ELEMENT_ADDED,
    ELEMENT_MULTIPLIED,
    ELEMENT_MULTIPLIED_TWICE,
    ELEMENT_BLEND_COUNT
} ElementBlend;

enum {
    ELEMENT_TAKES_MOUSE = 1 << 0, /* A press on it does not reach the world. */
    ELEMENT_IS_FILLED = 1 << 1,   /* With its colour, though it has no image. */
    ELEMENT_REPEATS = 1 << 2,     /* Its image, beyond `uv` 0 to 1. */
    ELEMENT_WRAPS = 1 << 3,
    ELEMENT_IS_CLIPPED = 1 << 4,
    ELEMENT_IS_LITERAL = 1 << 5, /* Its text has no colour codes. */
    ELEMENT_IS_PORTRAIT = 1 << 6,
    ELEMENT_IS_FLASHY = 1 << 7,    /* A ping with the extra effect. */
    ELEMENT_SHOWS_GROUND = 1 << 8, /* The minimap's switches. */
    ELEMENT_SHOWS_SIDES = 1 << 9,
};

enum { ELEMENT_MAX_LABEL_BYTES = 48 };

typedef struct {
    float left, bottom, right, top;
} LayoutBox;

typedef struct {
    uint32_t key;
    uint8_t kind, blend;
    uint32_t flags;
    const char *name;
    LayoutBox box;
    uint32_t color; /* 0xAARRGGBB */

    uint32_t image, edge_image;
    const char *label; /* What the image shows, for a client that must paint a stand-in. */
    float uv[4];       /* Left, right, top, bottom. All zero is the whole image. */
    float insets[4];   /* Of the image within the box: right, top, bottom, left. */
    float edge_size;
    uint8_t edges; /* A bit for each tile of the edge image that is drawn. */

    const char *text;
    uint32_t font, shadow_color;
    float font_height, line_gap, shadow_offset[2];
    float scroll;         /* How far the text is moved up. */
    uint8_t across, down; /* 0 left or top, 1 centre, 2 right or bottom. */

    uint32_t model;
    const char *animation;
    uint8_t team_color, camera;
    Time start; /* Of the animation, or of the ping. */
} Element;

extern const RowShape ELEMENT_SHAPE;

/* As the trace has it, such as "command_error". */
const char *layer_name(HudLayer layer);

/* The family that is drawn in place of a font file that the game data lacks. The server measures
 * with it. */
const char *element_fallback_font(float font_height);
