#include "wc3/client/world/lens.h"

static const float NEAREST = 16;
static const float FURTHEST = 100000;

static void turn_pair(Vec3 *first, Vec3 *second, float degrees) {
    float cosine = cosf(to_radians(degrees));
    float sine = sinf(to_radians(degrees));
    Vec3 turned = vec3_step(vec3_scale(*first, cosine), *second, sine);
    *second = vec3_step(vec3_scale(*second, cosine), *first, -sine);
    *first = turned;
}

Lens lens_create(const Vista *vista, Vec3 eye, Vec3 target, Box window) {
    float half_height = (window.bottom - window.top) / 2;
    Lens lens = {
        .window = window,
        .eye = eye,
        .target = target,
        .near_z = real_within(vista->near_z / 4, NEAREST, 1000),
        .focal_pixels = half_height / vista_half_height(vista),
        .centre = {(window.left + window.right) / 2,
                   window.top + half_height * (1 - VISTA_TARGET_RISE)},
    };
    lens.far_z = real_within(vista->far_z, lens.near_z + 100, FURTHEST);
    /* The rotation decides where the view is straight down, or the eye is at the target. */
    Vec3 heading = {cosf(to_radians(vista->rotation)), sinf(to_radians(vista->rotation)), 0};
    Vec3 way = vec3_sub(target, eye);
    lens.ahead = vec3_length(way) > 0.01f ? vec3_unit(way) : heading;
    Vec3 level = {lens.ahead.x, lens.ahead.y, 0};
    bool is_steep = vec3_length(level) < 0.05f || vec3_dot(vec3_unit(level), heading) < -0.999f;
    Vec3 right = vec3_cross(is_steep ? heading : level, (Vec3){0, 0, 1});
    lens.up = vec3_unit(vec3_cross(right, lens.ahead));
    lens.right = vec3_cross(lens.ahead, lens.up);
    turn_pair(&lens.right, &lens.ahead, vista->local_turn.y);
    turn_pair(&lens.ahead, &lens.up, vista->local_turn.x);
    turn_pair(&lens.up, &lens.right, vista->roll + vista->local_turn.z);
    return lens;
}

void lens_describe(const Lens *lens, Space *space) {
    Box window = lens->window;
    float height = window.bottom - window.top;
    space->box = window;
    space->view = mat4_look_at(lens->eye, vec3_step(lens->eye, lens->ahead, 1000), lens->up);
    space->projection =
        mat4_perspective(2 * atanf(height / 2 / lens->focal_pixels),
                         (window.right - window.left) / height, lens->near_z, lens->far_z);
    space->projection.m[2][1] = -VISTA_TARGET_RISE;
}

float lens_depth(const Lens *lens, Vec3 point) {
    return vec3_dot(vec3_sub(point, lens->eye), lens->ahead);
}

bool lens_project(const Lens *lens, Vec3 point, Vec2 *pixel) {
    Vec3 offset = vec3_sub(point, lens->eye);
    float depth = lens_depth(lens, point);
    float scale = lens->focal_pixels / fmaxf(depth, lens->near_z);
    *pixel = (Vec2){lens->centre.x + vec3_dot(offset, lens->right) * scale,
                    lens->centre.y - vec3_dot(offset, lens->up) * scale};
    return depth >= lens->near_z;
}

Vec3 lens_ray(const Lens *lens, float x, float y) {
    Vec3 ray = vec3_scale(lens->ahead, lens->focal_pixels);
    return vec3_unit(
        vec3_step(vec3_step(ray, lens->right, x - lens->centre.x), lens->up, lens->centre.y - y));
}

/* `pixels` is how far the window's edge is from the centre, on the side that `aside` counts to. */
static bool is_inside_edge(const Lens *lens, float aside, float depth, float pixels, float radius) {
    float slope = pixels / lens->focal_pixels;
    return aside - depth * slope < radius * sqrtf(1 + slope * slope);
}

bool lens_sees(const Lens *lens, Vec3 middle, float radius) {
    Vec3 offset = vec3_sub(middle, lens->eye);
    float depth = lens_depth(lens, middle);
    float across = fabsf(vec3_dot(offset, lens->right));
    float above = vec3_dot(offset, lens->up);
    return depth > -radius && depth < lens->far_z + radius &&
           is_inside_edge(lens, across, depth, lens->window.right - lens->centre.x, radius) &&
           is_inside_edge(lens, above, depth, lens->centre.y - lens->window.top, radius) &&
           is_inside_edge(lens, -above, depth, lens->window.bottom - lens->centre.y, radius);
}
