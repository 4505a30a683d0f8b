/* The shape and surface of the terrain, with the tiles that scripts have changed. */
#pragma once

#include "state/sync.h"
#include "wc3/format/terrain_file.h"
#include "wc3/world/map/point.h"

typedef struct World World;

typedef struct {
    uint32_t type; /* A rawcode; 0 where the map's own still holds. */
    int32_t variation;
} GroundTile;

typedef struct {
    const TerrainFile *file;
    GroundTile *changes; /* For each corner; NULL while there are none. */
    uint32_t revision;   /* Counts changes of tiles and blight, for those who draw them. */
} Ground;

/* Borrows the file. */
void ground_init(Ground *ground, const TerrainFile *file);
void ground_free(Ground *ground);
void ground_sync(Sync *sync, Ground *ground);

Bounds ground_bounds(const Ground *ground);
/* Of the ground or, where it is higher, of the water. */
float ground_height(const Ground *ground, Vec2 at);
int32_t ground_cliff_level(const Ground *ground, Vec2 at);
GroundTile ground_tile(const Ground *ground, Vec2 at);
/* Changes the corners less than `size` tiles from `at`. A variation below 0 varies by place. */
void ground_paint(Ground *ground, Vec2 at, GroundTile tile, int32_t size, bool is_square);

bool ground_is_blighted(const World *world, Vec2 at);
/* The tiles in `bounds` that are within `radius` of its middle. */
void ground_set_blight(World *world, Bounds bounds, float radius, bool is_blighted);
