/* A tree of frames: the interface as scripts see and change it (docs/hud.md).
 *
 * Places are in layout units: the 4:3 screen is 0.8 by 0.6, with y upwards. Media are held by name.
 * Frames live in one array, so a pointer to one lasts only until the next frame is added. */
#pragma once

#include "state/objects.h"
#include "wc3/format/fdf.h"

enum {
    FRAMES_MAX = 0xFFFF,
    FRAME_MAX_DEPTH = 128,
    FRAME_MAX_TEXT_BYTES = 1 << 16,
    FRAME_NAME_BUCKETS = 1024,
    /* A child below this level is drawn before its parent's own text or bar. */
    FRAME_LEVEL_OF_CONTENT = -1000,
};

#define LAYOUT_WIDTH 0.8F
#define LAYOUT_HEIGHT 0.6F

typedef uint32_t FrameId; /* Generation above, slot below. 0 names nothing. */

typedef enum {
    FRAME_IS_LIVE = 1 << 0,
    FRAME_IS_SIMPLE = 1 << 1,
    FRAME_IS_REGION = 1 << 2,
    FRAME_IS_STOCK = 1 << 3, /* Part of the game's own interface. */
    FRAME_IS_NAMED = 1 << 4, /* Found by its name and context. */
    FRAME_IS_HIDDEN = 1 << 5,
    FRAME_IS_DISABLED = 1 << 6,
    FRAME_IS_CHECKED = 1 << 7,
    FRAME_IS_TOOLTIP = 1 << 8, /* Shown only while the mouse is over its owner. */
    FRAME_IS_VERTICAL = 1 << 9,
    FRAME_IS_TILED = 1 << 10,
    FRAME_IS_MIRRORED = 1 << 11,
    FRAME_IS_OPAQUE = 1 << 12,
    FRAME_IS_ADDED = 1 << 13,
    FRAME_IS_DECORATED = 1 << 14, /* Its file names are first tried as keys of the skin. */
    FRAME_IS_PASSWORD = 1 << 15,
    FRAME_IGNORES_MOUSE = 1 << 16,
    FRAME_HAS_ALPHA = 1 << 17, /* Else it takes its parent's. */
    FRAME_HAS_SCALE = 1 << 18,
    FRAME_NEVER_WRAPS = 1 << 19,
    FRAME_WAS_MOVED = 1 << 20,  /* By a script: the HUD then leaves its place alone. */
    FRAME_WAS_LOADED = 1 << 21, /* It came from a save, which the retail game's frames cannot. */
} FrameFlag;

/* The part that a frame plays in its parent control. In the order of FDF_PART_ keys. */
typedef enum {
    PART_NONE,
    PART_BACKDROP,
    PART_PUSHED,
    PART_DISABLED,
    PART_UNUSED,
    PART_HOVER,
    PART_FOCUS,
    PART_CHECK,
    PART_DISABLED_CHECK,
    PART_LABEL,
    PART_HOVER_LABEL,
    PART_DISABLED_LABEL,
    PART_THUMB,
    PART_SCROLL_BAR,
    PART_INCREASE,
    PART_DECREASE,
    PART_MENU,
    PART_ARROW,
    PART_ACCEPT,
    PART_CANCEL,
    PART_TOOLTIP,
    FRAME_PART_COUNT
} FramePart;

typedef enum {
    SLOT_NAME,
    SLOT_TEXT, /* A menu's items, one a line. */
    SLOT_FONT,
    SLOT_TEXTURE,
    SLOT_EDGE,
    SLOT_MODEL,
    SLOT_ANIMATION,
    SLOT_SHORTCUT,
    SLOT_LEFT_EDGE,
    SLOT_RIGHT_EDGE,
    SLOT_TOP_EDGE,
    SLOT_BOTTOM_EDGE,
    SLOT_CORNERS,
    SLOT_LABEL, /* What its texture shows, in a few words. */
    FRAME_SLOT_COUNT
} FrameSlot;

/* A backdrop's border tiles, in the order of an edge file. */
enum { FRAME_EDGE_COUNT = 8, FRAME_ALL_EDGES = 0xFF };

typedef struct {
    FrameId relative; /* 0 for the screen's bottom left corner. */
    FramePoint relative_point;
    float x, y;
} FrameAnchor;

/* One axis of a frame's place, as last laid out. */
typedef struct {
    float low, high;
    uint32_t stamp;
    bool is_placed;
} FrameSpan;

typedef struct {
    FrameId id, parent, first_child, last_child, previous, next, next_named;
    FrameId tooltip;
    ObjectId handle; /* 0 until a script has seen the frame. */
    FrameKind kind;
    FramePart part;
    uint32_t flags;
    int32_t context, level;

    FrameAnchor anchors[FRAME_POINT_COUNT];
    uint16_t anchored; /* A bit for each point that is set. */
    float width, height, scale;
    uint8_t alpha;

    const char *texts[FRAME_SLOT_COUNT]; /* Each may be NULL. */
    uint16_t owned_texts;                /* A bit for each that the frame must free. */

    uint32_t tint;   /* Colours are 0xAARRGGBB. */
    float uv[4];     /* Left, right, top, bottom. */
    float insets[4]; /* Right, top, bottom, left. */
    float tile_size, edge_size;
    uint8_t edges;

    uint32_t text_color, hover_color, disabled_color, shadow_color;
    float font_height, line_gap, padding, item_height;
    float text_offset[2], shadow_offset[2], pushed_offset[2];
    uint8_t across, down; /* 0 left or top, 1 centre, 2 right or bottom. */
    int32_t text_limit, max_lines;

    float value, minimum, maximum, step;
    int32_t camera;
    Time animation_start;

    /* Not saved. */
    FrameSpan spans[2];
    uint8_t layer;               /* For whoever draws the tree: 0 is its parent's. */
    uint32_t substitute, action; /* Likewise; 0 is none. */
} Frame;

/* A zeroed tree is empty. */
typedef struct {
    ARRAY(Frame) frames;
    U32Array free_slots;
    FrameId named[FRAME_NAME_BUCKETS];
    FrameId root, focus;
    uint32_t stamp;
} FrameTree;

/* NULL if it is gone. */
static inline Frame *frame_get(const FrameTree *tree, FrameId id) {
    uint32_t slot = id & FRAMES_MAX;
    Frame *frame = slot < tree->frames.count ? &tree->frames.items[slot] : NULL;
    return frame && frame->id == id && (frame->flags & FRAME_IS_LIVE) ? frame : NULL;
}

static inline uint32_t frame_count(const FrameTree *tree) {
    return tree->frames.count - tree->free_slots.count;
}

/* The body must not add or remove frames. */
#define FRAME_EACH_CHILD(child, tree, parent)                                                      \
    for (Frame *child = frame_get(tree, (parent)->first_child); child;                             \
         child = frame_get(tree, child->next))

static inline bool frame_has(const Frame *frame, FrameFlag flag) {
    return (frame->flags & (uint32_t)flag) != 0;
}

static inline void frame_set_flag(Frame *frame, FrameFlag flag, bool is_set) {
    frame->flags = is_set ? frame->flags | (uint32_t)flag : frame->flags & ~(uint32_t)flag;
}

/* A frame with its type's defaults. NULL when the tree is full or too deep there. The first frame
 * of a tree is its root, and the only one without a parent. */
Frame *frame_add(FrameTree *tree, const FrameType *type, FrameId parent, int32_t level);

/* Removes a frame and those below it, calling `removed` (which may be NULL) for each. */
void frame_remove(FrameTree *tree, Frame *frame, void (*removed)(void *context, const Frame *frame),
                  void *context);

/* Moves a frame to the top of those of its level. False if that would make a loop or too deep a
 * tree. */
bool frame_move(FrameTree *tree, Frame *frame, Frame *parent, int32_t level);

/* Lets the frame be found by its name and context, in place of any other. */
void frame_register(FrameTree *tree, Frame *frame);
Frame *frame_find(const FrameTree *tree, const char *name, int32_t context);

/* The game's own frame of that name, even if a script has since taken the name. */
Frame *frame_find_stock(const FrameTree *tree, const char *name, int32_t context);

/* As frame_find_below. It counts `*patience` down for each frame that it looks at, and goes no
 * deeper once that is used up. */
Frame *frame_search_below(const FrameTree *tree, const Frame *frame, const char *name,
                          int32_t *patience);

/* Each gives NULL if there is none, or `frame` is NULL. The last of several is taken. */
Frame *frame_find_below(const FrameTree *tree, const Frame *frame, const char *name);
Frame *frame_part(const FrameTree *tree, const Frame *frame, FramePart part);

/* The frame that holds a control's text: a button's label, else the frame itself. */
Frame *frame_text_holder(const FrameTree *tree, Frame *frame);

/* The first copies at most FRAME_MAX_TEXT_BYTES; the second borrows. */
void frame_set_text(Frame *frame, FrameSlot slot, const char *text);
void frame_lend_text(Frame *frame, FrameSlot slot, const char *text);

void frame_anchor(Frame *frame, FramePoint point, FrameAnchor anchor);
void frame_anchor_all(Frame *frame, FrameId relative);

/* Keeps the value within the frame's range, and on its steps. */
void frame_set_value(Frame *frame, float value);

/* Whether neither it nor any frame above it is hidden. */
bool frame_is_visible(const FrameTree *tree, const Frame *frame);

/* Makes `copy` a tree like `tree` that borrows its texts, reusing the copy's memory. */
void frame_tree_borrow(FrameTree *copy, const FrameTree *tree);

void frame_tree_sync(Sync *sync, FrameTree *tree);
void frame_tree_free(FrameTree *tree);
