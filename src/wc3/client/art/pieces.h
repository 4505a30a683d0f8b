/* The painters of each kind of stand-in. Paths are in lower case. Each returns a new bitmap. */
#pragma once

#include "wc3/client/art/theme.h"

/* The console's tile 1 to 6. Tiles 5 and 6 are the left and right widescreen extensions. */
Bitmap *console_art_tile(const Theme *theme, int number);
Bitmap *console_art_inventory_cover(const Theme *theme);
Bitmap *console_art_button_states(const Theme *theme);
Bitmap *console_art_clock(const Theme *theme);

/* Eight tiles in a row: left, right, top, bottom, then the corners from the top left. */
Bitmap *panel_art_edges(const Theme *theme, const char *path);

/* A background, highlight, bar or small control; NULL if the path names none. */
Bitmap *panel_art_piece(const Theme *theme, const char *path);
