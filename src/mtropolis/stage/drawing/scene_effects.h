/* The effects by which one scene's picture gives way to the next. */
#pragma once

#include "mtropolis/stage/scenes.h"
#include "scene/bitmap.h"

/* Draws the moment `elapsed` into the effect. All three bitmaps are of one size. */
void scene_effect_paint(const SceneEffect *effect, Time elapsed, const Bitmap *before,
                        const Bitmap *after, Bitmap *canvas);
