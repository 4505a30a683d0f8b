/* Pictures of a run, for the `screenshot` command and for recordings. */
#pragma once

#include "app/run.h"
#include "render/renderer.h"

/* What the setting `antialias` asks for. */
Antialias antialias_setting(const Settings *settings, Antialias absent);

/* Fills the scene with what the player sees now. */
bool run_draw(Run *run, int player, Scene *scene, Error *error);

/* An opaque picture of a scene. The caller releases it. */
Bitmap *run_capture(Run *run, const Scene *scene, Error *error);

/* screenshot FILE [P] */
bool screenshot_command(Run *run, const CommandCall *call);
