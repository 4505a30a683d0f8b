/* The visible elements in the order in which they are drawn, which clicks go by too. */
#pragma once

#include "mtropolis/stage/node.h"

typedef struct {
    Node *node;
    DataRect bounds; /* On the screen. */
    uint32_t order;  /* In a walk over the scene stack from its bottom. */
} Placement;

typedef ARRAY(Placement) Placements;

/* Replaces the contents of `placements`, back to front: by layer, and within one by scene and place
 * in the tree. Elements drawn direct to the screen come after all others. Hiding an element does
 * not hide its children. */
void placements_list(const Stage *stage, Placements *placements);

static inline bool rects_overlap(DataRect a, DataRect b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline DataRect rect_moved(DataRect rect, int32_t x, int32_t y) {
    return (DataRect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

static inline DataRect rect_inset(DataRect rect, int32_t amount) {
    return (DataRect){rect.left + amount, rect.top + amount, rect.right - amount,
                      rect.bottom - amount};
}

static inline bool rect_contains(DataRect rect, int32_t x, int32_t y) {
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}
