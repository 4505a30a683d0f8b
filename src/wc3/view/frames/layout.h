/* Works out where frames are, from their anchors, sizes and texts. Places are remembered in the
 * frames until layout_forget. */
#pragma once

#include "wc3/view/frames/frame.h"

typedef struct {
    float left, bottom, right, top;
} FrameRect;

typedef struct {
    float width, height;
} FrameSize;

/* The size of a frame's text at `scale`, wrapped at `width` unless that is 0. */
typedef FrameSize TextMeasurer(void *context, const Frame *frame, float scale, float width);

typedef struct {
    FrameTree *tree;
    TextMeasurer *measure;
    void *context;
} Layout;

/* To be called after changing a frame. */
void layout_forget(const Layout *layout);

/* False for a frame that has no place: it lacks an anchor, or hangs on one that does, or on a loop.
 */
bool layout_rect(const Layout *layout, Frame *frame, FrameRect *rect);

/* The size that the frame has, or would have once it was placed. */
FrameSize layout_size(const Layout *layout, Frame *frame);

/* Its own, else that of the nearest frame above it that has one. */
float frame_scale(const FrameTree *tree, const Frame *frame);
uint8_t frame_alpha(const FrameTree *tree, const Frame *frame);

/* A measurer that needs no font, and so gives scripts the same answer on every machine. */
FrameSize layout_estimate_text(void *context, const Frame *frame, float scale, float width);
