/* Turns what is to be heard into stereo samples. It knows no device and no clock: a window and a
 * recording both call it with the mix of a moment and ask for the samples that follow. */
#pragma once

#include "scene/mix.h"

enum { MIXER_RATE = 48000 };

typedef struct Mixer Mixer;

/* A voice that is further than `tolerance` from where the mix says it is, seeks. */
Mixer *mixer_create(Time tolerance);
void mixer_destroy(Mixer *mixer);

/* Writes `frames` interleaved frames. `pace` is the speed of the game's clock, 1 being normal.
 * A clip that cannot be decoded gives one warning and silence. */
void mixer_render(Mixer *mixer, const Mix *mix, float pace, int16_t *samples, size_t frames);
