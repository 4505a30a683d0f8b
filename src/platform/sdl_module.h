/* The module around SDL2: one window with an OpenGL 3.3 core context, and a stereo audio device. */
#pragma once

#include <stddef.h>

#include "base/module_table.h"
#include "scene/gl_loader.h"
#include "scene/input.h"
#include "scene/scene.h"

typedef struct Window Window;

typedef enum { WINDOW_IDLE, WINDOW_INPUT, WINDOW_CLOSED, WINDOW_FILE_DROPPED } WindowEventKind;

enum { DROPPED_PATH_BYTES = 4096 };

typedef struct {
    WindowEventKind kind;
    Input input; /* In the window's pixels. */
    char path[DROPPED_PATH_BYTES];
} WindowEvent;

typedef struct {
    Window *(*open)(const char *title, int width, int height, Reason *reason);
    void (*close)(Window *window);
    GlLoader loader;

    /* Gives the next event, or WINDOW_IDLE. Never waits. */
    void (*poll)(Window *window, WindowEvent *event);
    void (*get_size)(Window *window, int *width, int *height); /* In pixels. */
    void (*set_size)(Window *window, int width, int height);
    void (*set_title)(Window *window, const char *title);
    void (*toggle_full_screen)(Window *window);
    void (*set_pointer)(Window *window, PointerShape shape);
    bool (*get_pointer)(Window *window, float *x, float *y); /* False outside the window. */
    void (*swap)(Window *window);

    void (*sleep_microseconds)(int64_t duration);

    /* Until this succeeds, sound is dropped. */
    bool (*open_audio)(Window *window, int rate, Reason *reason);
    size_t (*queued_frames)(Window *window);
    void (*queue_audio)(Window *window, const int16_t *stereo_samples, size_t frames);
} WindowDriver;
