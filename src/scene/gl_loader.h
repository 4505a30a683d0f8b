/* How a renderer finds the functions of the current OpenGL context. */
#pragma once

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);
