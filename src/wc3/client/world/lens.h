/* The camera of one frame, between the world and the window's pixels. */
#pragma once

#include "scene/space.h"
#include "wc3/protocol/scenery.h"

typedef struct {
    Box window;
    Vec3 eye, target;
    Vec3 right, up, ahead;
    float near_z, far_z;
    float focal_pixels; /* The size on screen of one unit at a depth of one. */
    Vec2 centre;        /* The pixel that the target is at. */
} Lens;

/* The eye and target are absolute, and take the place of the vista's own. */
Lens lens_create(const Vista *vista, Vec3 eye, Vec3 target, Box window);
void lens_describe(const Lens *lens, Space *space);

/* How far ahead of the eye a point is. */
float lens_depth(const Lens *lens, Vec3 point);

/* False behind the camera. */
bool lens_project(const Lens *lens, Vec3 point, Vec2 *pixel);

/* The direction from the eye through a pixel, as a unit vector. */
Vec3 lens_ray(const Lens *lens, float x, float y);
bool lens_sees(const Lens *lens, Vec3 middle, float radius);
