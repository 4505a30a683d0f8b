/* Cursor pictures, which lie in the resources of the player and plug-ins beside a title. */
#pragma once

#include "base/arena.h"
#include "mtropolis/format/title_file.h"

typedef struct {
    int32_t id;
    int32_t width, height;
    DataPoint hot_spot;
    uint32_t *pixels; /* 0xAARRGGBB, top row first; alpha is 0 or 255. */
} AssetCursor;

typedef struct {
    AssetCursor *items;
    uint32_t count;
} AssetCursors;

/* Every cursor in the title's folders, one for each id, in `arena`. Damaged resources are left out.
 */
AssetCursors asset_cursors_load(TitleFile *title, Arena *arena);
