/* Standard MIDI Files, as one list of channel messages in order of time. */
#pragma once

#include "base/array.h"
#include "base/clock.h"
#include "base/common.h"
#include "base/error.h"

/* A song takes up to eight times its file, and every voice of a mix may hold one. */
enum { MIDI_MAX_BYTES = 1 << 20 };
enum { MIDI_NOTE_ON = 0x90, MIDI_CONTROL = 0xB0 };

typedef struct {
    Time time;
    uint8_t status, first, second;
} MidiMessage;

typedef struct {
    ARRAY(MidiMessage) messages;
    Time duration;
} MidiSong;

bool midi_recognise(Bytes head);

/* A track that is cut short keeps what came before the damage. */
bool midi_song_read(Bytes file, MidiSong *song, Error *error);
void midi_song_free(MidiSong *song);
