/* The module around EGL: an OpenGL 3.3 core context that needs no display. */
#pragma once

#include "base/module_table.h"
#include "scene/gl_loader.h"

typedef struct OffscreenContext OffscreenContext;

typedef struct {
    /* The context becomes current on the calling thread. */
    OffscreenContext *(*open)(Reason *reason);
    void (*close)(OffscreenContext *context);
    GlLoader loader;
} OffscreenDriver;
