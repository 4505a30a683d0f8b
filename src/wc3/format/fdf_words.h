/* The vocabulary of frame definition files. */
#pragma once

#include "base/common.h"

/* What a frame does. Many of the game's type names share one. Saves hold these numbers. */
typedef enum {
    FRAME_PLAIN,
    FRAME_BACKDROP,
    FRAME_TEXTURE,
    FRAME_TEXT,
    FRAME_BUTTON,
    FRAME_CHECKBOX,
    FRAME_EDITBOX,
    FRAME_SLIDER,
    FRAME_TEXTAREA,
    FRAME_SPRITE,
    FRAME_BAR,
    FRAME_MENU,
    FRAME_POPUP,
    FRAME_KIND_COUNT
} FrameKind;

typedef struct {
    const char *name;
    FrameKind kind;
    bool is_simple; /* Of the game's second family of frames, which is drawn under the first. */
    bool is_region; /* A String or Texture block: part of its parent, not a child to scripts. */
} FrameType;

/* Numbered as in common.j: the column is the remainder by 3, and the row from the top the rest. */
typedef enum {
    POINT_TOP_LEFT,
    POINT_TOP,
    POINT_TOP_RIGHT,
    POINT_LEFT,
    POINT_CENTER,
    POINT_RIGHT,
    POINT_BOTTOM_LEFT,
    POINT_BOTTOM,
    POINT_BOTTOM_RIGHT,
    FRAME_POINT_COUNT
} FramePoint;

/* The order of a simple frame's strings and textures. */
typedef enum { DRAW_BACKGROUND, DRAW_BORDER, DRAW_ARTWORK, DRAW_OVERLAY, DRAW_HIGHLIGHT } DrawLayer;

/* Keywords that mean the same share a key. */
typedef enum {
    FDF_WITHOUT_EFFECT,
    FDF_WIDTH,
    FDF_HEIGHT,
    FDF_SET_POINT,
    FDF_ANCHOR,
    FDF_SET_ALL_POINTS,
    FDF_ALPHA,
    FDF_ID,
    FDF_DECORATE,
    FDF_LAYER_STYLE,
    FDF_UNREGISTERED,
    FDF_SHORTCUT,
    FDF_TEXTURE,
    FDF_TEX_COORD,
    FDF_ALPHA_MODE,
    FDF_TINT,
    FDF_BLEND_ALL,
    FDF_MIRRORED,
    FDF_TILE,
    FDF_TILE_SIZE,
    FDF_INSETS,
    FDF_EDGE,
    FDF_EDGE_SIZE,
    FDF_EDGE_FLAGS,
    FDF_LEFT_FILE,
    FDF_RIGHT_FILE,
    FDF_TOP_FILE,
    FDF_BOTTOM_FILE,
    FDF_CORNER_FILE,
    FDF_MODEL,
    FDF_MODEL_CAMERA,
    FDF_TEXT,
    FDF_TEXT_LIMIT,
    FDF_FONT,
    FDF_FONT_HEIGHT,
    FDF_FONT_FLAGS,
    FDF_TEXT_COLOR,
    FDF_HOVER_COLOR,
    FDF_DISABLED_COLOR,
    FDF_SHADOW_COLOR,
    FDF_SHADOW_OFFSET,
    FDF_TEXT_OFFSET,
    FDF_PUSHED_OFFSET,
    FDF_JUSTIFY_ACROSS,
    FDF_JUSTIFY_DOWN,
    FDF_LINE_GAP,
    FDF_MAX_LINES,
    FDF_PADDING,
    FDF_MENU_ITEM,
    FDF_ITEM_HEIGHT,
    FDF_CHECKED,
    FDF_FOCUSED,
    FDF_VALUE,
    FDF_MINIMUM,
    FDF_MAXIMUM,
    FDF_STEP,
    FDF_HORIZONTAL,
    FDF_VERTICAL,
    /* These name the frame that plays a part in a control. */
    FDF_PART_BACKDROP,
    FDF_PART_PUSHED,
    FDF_PART_DISABLED,
    FDF_PART_UNUSED,
    FDF_PART_HOVER,
    FDF_PART_FOCUS,
    FDF_PART_CHECK,
    FDF_PART_DISABLED_CHECK,
    FDF_PART_LABEL,
    FDF_PART_HOVER_LABEL,
    FDF_PART_DISABLED_LABEL,
    FDF_PART_THUMB,
    FDF_PART_SCROLL_BAR,
    FDF_PART_INCREASE,
    FDF_PART_DECREASE,
    FDF_PART_MENU,
    FDF_PART_ARROW,
    FDF_PART_ACCEPT,
    FDF_PART_CANCEL,
    FDF_PART_TOOLTIP,
    FDF_KEY_COUNT
} FdfKey;

typedef struct {
    const char *name;
    FdfKey key;
    /* A letter an argument: n number, t quoted text, p point, j justification. A capital is
     * optional. */
    const char *arguments;
} FdfKeyword;

/* Ends with a NULL name. */
extern const FdfKeyword FDF_KEYWORDS[];

/* A name such as "GLUETEXTBUTTON", "String" or "Texture". NULL if unknown. */
const FrameType *frame_type_named(const char *name);
