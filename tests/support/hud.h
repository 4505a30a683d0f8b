/* Reading the `hud` events of a run. */
#pragma once

#include "support/map.h"

#define GAME_UI "BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)"

/* A field of the run's `hud` event number `index`, as JSON. */
const char *hud_field(const Outcome *run, int index, const char *field);

/* The JSON of each of that event's frames that holds `part`, a line for each. */
const char *hud_frames(const Outcome *run, int index, const char *part);

/* Those of that name, or in that layer. */
const char *hud_frame(const Outcome *run, int index, const char *name);
const char *hud_layer(const Outcome *run, int index, const char *layer);

/* An 8 by 8 TGA file of one colour, 0xRRGGBB. */
void write_flat_picture(const char *path, uint32_t rgb);
