/* Decodes a clip's sound as it is needed. PCM needs no library; FFmpeg or FluidSynth is loaded on
 * first use for the rest. */
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "scene/clip.h"

typedef struct SoundStream SoundStream;

/* Keeps a reference to the clip. A movie with no sound track gives an empty stream. */
SoundStream *sound_stream_open(Clip *clip, Error *error);
void sound_stream_close(SoundStream *stream);

int sound_stream_rate(const SoundStream *stream);
int sound_stream_channels(const SoundStream *stream); /* 1 or 2. */

/* Reads interleaved frames. Returns fewer than asked only at the end, or at damage. */
size_t sound_stream_read(SoundStream *stream, int16_t *samples, size_t frames);
void sound_stream_seek(SoundStream *stream, Time position);

/* The length in microseconds. It may have to decode the whole sound, so seek afterwards. */
double sound_stream_measure(SoundStream *stream);

/* Sets a MIDI stream's tempo factor and silenced channels. False for any other stream. */
bool sound_stream_conduct(SoundStream *stream, float tempo, uint16_t muted_channels);

/* Writes the clip's sound as a 16-bit WAV file, whole or not at all. */
bool sound_write_wav(Clip *clip, const char *path, Error *error);
