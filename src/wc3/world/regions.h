/* Locations, rects and regions. A region is made of the 32-unit cells that its rects touch. */
#pragma once

#include "state/objects.h"
#include "wc3/world/map/point.h"

enum { REGION_CELL_SIZE = 32 };

typedef struct {
    Object object;
    Vec2 at;
} Location;

typedef struct {
    Object object;
    Bounds bounds;
} Rect;

typedef struct {
    CellSpan cells;
    bool is_cleared;
} RegionPatch;

typedef struct {
    Object object;
    ARRAY(RegionPatch) patches; /* Later ones lie on top. */
} Region;

extern const ObjectType LOCATION_TYPE, RECT_TYPE, REGION_TYPE;

void region_paint(Region *region, Bounds bounds, bool is_cleared);
bool region_contains(const Region *region, Vec2 at);

/* Holds every point of the region. False if it has none. */
bool region_bounds(const Region *region, Bounds *bounds);
