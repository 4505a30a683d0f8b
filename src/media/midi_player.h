/* Plays a MIDI file into stereo samples, through FluidSynth and the system's SoundFont. */
#pragma once

#include "base/clock.h"
#include "base/common.h"
#include "base/error.h"

enum { MIDI_SAMPLE_RATE = 48000 };

typedef struct MidiPlayer MidiPlayer;

MidiPlayer *midi_player_open(Bytes file, Error *error);
void midi_player_close(MidiPlayer *player);

Time midi_player_duration(const MidiPlayer *player);

/* Returns fewer frames than asked only at the song's end. */
size_t midi_player_read(MidiPlayer *player, int16_t *samples, size_t frames);
void midi_player_seek(MidiPlayer *player, Time position);
void midi_player_conduct(MidiPlayer *player, float tempo, uint16_t muted_channels);
