/* The renderer's one shader, compiled on demand for each combination of features. A software
 * rasteriser pays for every branch at every pixel, so features are chosen by the preprocessor. */
#pragma once

#include "base/error.h"
#include "render/gl.h"

enum {
    SHADER_TEXTURED = 1,
    SHADER_CUTOUT = 2,
    SHADER_INVERSE = 4,
    SHADER_SPACE = 8, /* Light, haze and shroud. */
    SHADER_RAGGED = 16,
    SHADER_VARIANT_COUNT = 32,
};

enum { ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_UV, ATTRIBUTE_COLOR };
enum { UNIT_IMAGE, UNIT_SHROUD };

/* The uniform array `u`; the order is the shader's. */
typedef struct {
    float color[4];
    float sun_direction[4];
    float sun_color[4];
    float ambient[4];     /* w is how much less of it a wall gets than a floor. */
    float haze[4];        /* Start, 1 / depth of linear haze, density, density of squared haze. */
    float haze_color[4];  /* w is how much of the shroud applies. */
    float shroud_area[4]; /* Origin, and 1 / size. */
} ShaderValues;

typedef struct {
    GLuint program;
    GLint transform, values;
} Shader;

bool shader_compile(const Gl *gl, unsigned features, Shader *shader, Error *error);
