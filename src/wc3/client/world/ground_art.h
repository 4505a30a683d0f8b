/* Ground, cliff and water textures of our own, for data that has none. Each repeats seamlessly, and
 * its alpha is its height, for SURFACE_RAGGED. What it shows is told from the tile's rawcode. */
#pragma once

#include "scene/bitmap.h"

/* The world units that one repeat covers. */
#define GROUND_ART_SPAN 768.0f

/* The caller releases each. */
Bitmap *ground_art_paint(uint32_t ground_type);
Bitmap *ground_art_paint_blight(void);
Bitmap *ground_art_paint_cliff(char tileset);
Bitmap *ground_art_paint_water(void);
