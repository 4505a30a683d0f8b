/* The music that a player hears, and the volumes of the mixer's groups. */
#pragma once

#include "wc3/view/types.h"

enum { VOLUME_GROUP_MUSIC = 5, VOLUME_GROUP_COUNT = 15 };

typedef struct {
    char *playlist; /* Paths between semicolons; NULL when there is no such track. */
    int32_t first;  /* Index of the path to begin with. */
    bool is_shuffled;
    Time start; /* When the track was at position zero. */
    Time fade_in;
} MusicTrack;

typedef struct {
    MusicTrack map;      /* Plays when nothing else does. */
    MusicTrack chosen;   /* PlayMusic's: it repeats, in place of the map's. */
    MusicTrack thematic; /* Plays once, over either. */
    Time thematic_end;
    bool is_stopped, fades_out;
    bool is_cinematic;               /* The mixer favours the cinematic groups. */
    int32_t volume, thematic_volume; /* 0 to 127. */
    float group_volumes[VOLUME_GROUP_COUNT];
    char *environment; /* The reverberation preset. */
} Music;

/* The track to be heard, or NULL for silence. */
const MusicTrack *music_audible(const Music *music);

/* A NULL playlist clears the map's music. */
void music_set_map(View *view, const char *playlist, bool is_shuffled, int32_t first);
void music_play(View *view, const char *playlist, Time position, Time fade_in);

/* `duration` is the whole file's, or zero if unknown: then it plays until it is ended. */
void music_play_thematic(View *view, const char *path, Time position, Time duration);
void music_seek_thematic(View *view, Time position);
void music_end_thematic(View *view);
void music_reset_volume_groups(Music *music);
