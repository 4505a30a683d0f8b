/* Turns a scene's draws into OpenGL calls on the bound framebuffer. */
#pragma once

#include "render/residents.h"
#include "render/shaders.h"

typedef struct {
    Gl gl;
    Residents *residents;
    Shader shaders[SHADER_VARIANT_COUNT];
} Painter;

bool painter_start(Painter *painter, GlLoader loader, Error *error);
void painter_stop(Painter *painter);

/* Clears the framebuffer's colour. */
void painter_clear(Painter *painter, Rgba color);
bool painter_paint(Painter *painter, const Scene *scene, Error *error);
