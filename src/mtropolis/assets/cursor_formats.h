/* The cursor resources of each platform. */
#pragma once

#include "mtropolis/assets/cursors.h"

enum { CURSOR_MAX_SIDE = 256 };
#define CURSOR_OPAQUE 0xFF000000U

typedef struct {
    Arena *arena;
    ARRAY(AssetCursor) cursors; /* A later one replaces an earlier one of its id. */
    int32_t pixel_count;
} CursorList;

/* Adds a cursor of that size with clear pixels; NULL if it is past the limits. */
AssetCursor *cursor_list_add(CursorList *list, int32_t id, int32_t width, int32_t height);

void cursors_read_mac(Bytes resource_fork, CursorList *list);

/* From a 32-bit (PE) or 16-bit (NE) program or library. */
void cursors_read_windows(Bytes program, CursorList *list);
