/* The window and the loudspeakers: shows scenes at the window's size, and plays mixes. */
#pragma once

#include "audio/mixer.h"
#include "platform/sdl_module.h"
#include "render/renderer.h"
#include "text/text.h"

typedef enum { SCALING_WHOLE, SCALING_SMOOTH } Scaling;

typedef struct {
    const WindowDriver *driver;
    Window *window;
    Renderer *renderer;
    Fonts *fonts;
    Mixer *mixer; /* NULL without an audio device. */
    Scaling scaling;
    int width, height;
    Scene *scene;   /* The game's frame. */
    Scene *overlay; /* Ours, of the window's size: console, notices, menu. */
    Box place;      /* Where the scene was last shown. */
    Time frame_start, frame_time;
} Display;

/* On failure there is nothing to close. */
bool display_open(Display *display, int width, int height, Antialias antialias, Error *error);
void display_close(Display *display);

/* Waits until a frame is due, and empties the overlay. Gives the time since the last frame. */
Time display_begin_frame(Display *display);

/* Shows the overlay, over the scene if `has_scene`. */
bool display_end_frame(Display *display, bool has_scene, Error *error);

/* Keeps the audio device fed with the mix. */
void display_play(Display *display, const Mix *mix, float pace);

/* Turns an input's pointer from the window's pixels to the scene's. */
void display_point_into_scene(const Display *display, Input *input);

/* The size of the overlay's text and spacing: 1 in a window 720 pixels high. */
float display_unit(const Display *display);
