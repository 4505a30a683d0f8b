/* Finds ways over the pathing cells, for a walker as small as a point. A long way is planned a leg
 * at a time, so a unit carries only its next few turns, and plans again when it has taken them. */
#pragma once

#include "wc3/world/map/pathing.h"

enum { PATH_MAX_POINTS = 8 };

typedef struct {
    Vec2 points[PATH_MAX_POINTS];
    uint8_t count;
    bool is_cut_off; /* There is no way to the goal itself. */
    bool is_whole;   /* The last point is the goal, or as near to it as one can come. */
} Path;

/* Scratch memory only: it holds nothing from one search to the next. */
typedef struct PathFinder PathFinder;

PathFinder *path_finder_create(void);
void path_finder_destroy(PathFinder *finder);
/* The path always has a point. A walker that stands in a closed cell is first led out of it. */
Path path_find(PathFinder *finder, Pathing *pathing, PathLayer layer, Vec2 from, Vec2 goal);
