/* Vectors, rotations and matrices for drawing. Nothing here may feed a simulation: it uses libm. */
#pragma once

#include "base/maths.h"

#include <math.h>

#define PI_F ((float)MATHS_PI)

typedef struct {
    float x, y, z, w;
} Quat;

/* By columns, as OpenGL has it: m[3] is the translation. */
typedef struct {
    _Alignas(16) float m[4][4];
} Mat4;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})
#define MAT4_IDENTITY ((Mat4){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}})

static inline float to_radians(float degrees) {
    return degrees * (PI_F / 180);
}

static inline float float_mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/* Eases from 0 at `low` to 1 at `high`. */
static inline float float_ease(float low, float high, float value) {
    float t = real_within((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 a, float factor) {
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

/* `from` + `direction` * `distance` */
static inline Vec3 vec3_step(Vec3 from, Vec3 direction, float distance) {
    return vec3_add(from, vec3_scale(direction, distance));
}

static inline Vec3 vec3_mix(Vec3 from, Vec3 to, float amount) {
    return vec3_step(from, vec3_sub(to, from), amount);
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 a) {
    return sqrtf(vec3_dot(a, a));
}

/* The zero vector gives straight up. */
static inline Vec3 vec3_unit(Vec3 a) {
    float length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : (Vec3){0, 0, 1};
}

static inline Vec3 mat4_axis(const Mat4 *a, int column) {
    return (Vec3){a->m[column][0], a->m[column][1], a->m[column][2]};
}

static inline Vec3 mat4_direction(const Mat4 *a, Vec3 v) {
    return vec3_step(vec3_step(vec3_scale(mat4_axis(a, 0), v.x), mat4_axis(a, 1), v.y),
                     mat4_axis(a, 2), v.z);
}

static inline Vec3 mat4_point(const Mat4 *a, Vec3 point) {
    return vec3_add(mat4_direction(a, point), mat4_axis(a, 3));
}

Quat quat_about(Vec3 axis, float radians);
Quat quat_multiply(Quat a, Quat b);

/* Takes the shorter way round. */
Quat quat_mix(Quat from, Quat to, float amount);

/* Applies `b` first. */
Mat4 mat4_multiply(const Mat4 *a, const Mat4 *b);
Mat4 mat4_inverse(const Mat4 *a);
Mat4 mat4_from_axes(Vec3 x, Vec3 y, Vec3 z, Vec3 origin);

/* Scales, then rotates, then moves. */
Mat4 mat4_place(Vec3 origin, Quat rotation, Vec3 scale);
Mat4 mat4_look_at(Vec3 eye, Vec3 target, Vec3 up);
Mat4 mat4_perspective(float vertical_radians, float aspect, float near_z, float far_z);

/* The same axes, with the origin at `point` of the matrix's own coordinates. */
Mat4 mat4_shifted(const Mat4 *a, Vec3 point);
