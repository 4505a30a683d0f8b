/* Pictures (BLP, DDS, TGA) and the headers of sounds, MIDI files and movies. */
#include "fuzz.h"
#include "media/duration.h"
#include "media/midi_file.h"
#include "media/movie.h"
#include "media/picture.h"

FUZZ(input) {
    bitmap_release(picture_decode(input.data, input.size, "fuzz", NULL));
    sound_duration(input.data, input.size, &(Time){0});

    MidiSong song = {0};
    midi_song_read(input, &song, NULL);
    midi_song_free(&song);

    Clip *clip = clip_from_memory("fuzz", input.data, input.size);
    movie_read_facts(clip, &(MovieFacts){0}, NULL);
    clip_release(clip);
}
