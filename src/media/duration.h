/* How long a sound lasts, from its headers alone. No library is involved, so the answer is the
 * same everywhere and may drive a simulation. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"

/* Knows WAV, MP3, FLAC, Ogg (Vorbis, Opus) and Standard MIDI by content; false for anything else.
 */
bool sound_duration(const void *bytes, size_t size, Time *duration);
