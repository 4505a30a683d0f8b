/* Pathing textures: the cells that a building or a destructable blocks. */
#pragma once

#include "wc3/format/terrain_file.h"

enum { PATHING_TEXTURE_MAX_CELLS = 256 }; /* On each side. */

/* A true-colour TGA, packed or not, in which red forbids walking, green flying and blue building.
 */
bool pathing_texture_read(Bytes bytes, Arena *arena, PathingFile *footprint, Error *error);

/* A stand-in from a name such as "PathTextures\12x12Simple.tga". Empty if the name has no size. */
PathingFile pathing_texture_from_name(const char *path, Arena *arena);
