/* How long a sound lasts, from its headers alone. No library is involved, so the answer is the
 * same everywhere and may drive a simulation. */
#pragma once

#include "base/clock.h"
#include "base/common.h"

/* Knows WAV, MP3, FLAC, Ogg (Vorbis, Opus) and Standard MIDI by content; false for the rest. */
bool sound_duration(const void *bytes, size_t size, Time *duration);

/* The size that the ID3 tag at the start of a file claims, or 0 if there is none. */
size_t id3_tag_size(Bytes head);
