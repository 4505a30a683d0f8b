/* Films a run: frame n shows the moment n / fps after the range begins, however long it takes to
 * draw. Times count from the start of the run, so a load does not move them. */
#pragma once

#include "app/record/film.h"
#include "app/run.h"
#include "audio/mixer.h"
#include "scene/scene.h"

typedef struct {
    Run *run;
    Film *film;
    int player, frames_per_second;
    Time from, to;

    Time elapsed;
    int64_t slice; /* The next part of a frame to be heard. */
    Scene *scene;
    Mixer *mixer;
    Time started_on_wall, progress_due;
} Recorder;

/* Takes the first group of fields as set, and makes the run's `wait` record. */
void recorder_start(Recorder *recorder);

/* Lets time pass, or less if the game or the range ends. Fails if the user interrupts. */
bool recorder_pass(Recorder *recorder, Time duration, Error *error);
void recorder_stop(Recorder *recorder);
