/* A run in a window, on the runtime interface alone (docs/playing.md). */
#pragma once

#include "app/play/display.h"
#include "app/run.h"

typedef enum { PLAY_FAILED, PLAY_GAME_ENDED, PLAY_WINDOW_CLOSED } PlayEnd;

/* Carries out the run's commands in real time, then plays the first seat until the game ends, the
 * window is closed, or `duration` more has passed (TIME_NEVER for no limit). */
PlayEnd play_on_display(Run *run, Display *display, Time duration, Error *error);
