/* war3map.w3e and war3map.wpm: the ground's shape, and where units may go.
 * Both grids run west to east, in rows from the south. */
#pragma once

#include "base/arena.h"
#include "base/common.h"
#include "base/error.h"

enum {
    TILE_SIZE = 128,
    PATHING_CELL_SIZE = 32,
    TERRAIN_MAX_TILES = 1024, /* On each side. The editor stops at 480. */
    TERRAIN_MAX_TEXTURES = 64,
};

enum {
    CORNER_RAMP = 0x1,
    CORNER_BLIGHT = 0x2,
    CORNER_WATER = 0x4,
    CORNER_BOUNDARY = 0x8,  /* Painted by the author. */
    CORNER_MAP_EDGE = 0x10, /* In the margin around the playable area. */
};

typedef struct {
    float height;       /* In world units, the cliff level included. */
    float water_height; /* In world units; it means something only with CORNER_WATER. */
    uint8_t flags;
    uint8_t texture; /* Indexes `ground_types`, which has a slot for every possible value. */
    uint8_t variation;
    uint8_t cliff_texture;
    uint8_t cliff_variation;
    uint8_t cliff_level; /* 2 is the usual ground. */
} TerrainCorner;

typedef struct {
    uint32_t version;
    char tileset;
    uint32_t ground_types[TERRAIN_MAX_TEXTURES]; /* Rawcodes, then zeros. */
    uint32_t ground_type_count;
    uint32_t cliff_types[TERRAIN_MAX_TEXTURES];
    uint32_t cliff_type_count;
    uint32_t columns, rows; /* Of corners: one more than the tiles, so at least 2. */
    float left, bottom;
    TerrainCorner *corners;
} TerrainFile;

enum {
    PATHING_NO_WALK = 0x02,
    PATHING_NO_FLY = 0x04,
    PATHING_NO_BUILD = 0x08,
    PATHING_NO_HARVEST = 0x10,
    PATHING_BLIGHT = 0x20,
    PATHING_NO_FLOAT = 0x40,
    PATHING_NO_AMPHIBIOUS = 0x80,
};

typedef struct {
    uint32_t columns, rows;
    const uint8_t *cells;
} PathingFile;

bool terrain_file_read(Bytes bytes, Arena *arena, TerrainFile *terrain, Error *error);
/* Level grass, `tiles` on each side, centred on the origin. */
TerrainFile terrain_file_flat(uint32_t tiles, Arena *arena);

/* The cells point into `bytes`. */
bool pathing_file_read(Bytes bytes, PathingFile *pathing, Error *error);
/* The pathing that cliffs, water and boundaries imply, for a map without a pathing file. */
PathingFile pathing_file_from_terrain(const TerrainFile *terrain, Arena *arena);
