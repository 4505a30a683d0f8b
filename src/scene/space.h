/* The 3D parts of a scene. A space is a camera's view in a box of the frame, with a depth buffer
 * of its own; what is added before it is behind it, and what is added after is in front. Front
 * faces run counter-clockwise. */
#pragma once

#include "base/array.h"
#include "scene/geometry.h"
#include "scene/scene.h"

typedef struct {
    Vec3 position, normal;
    float u, v;
    Rgba color;
} Vertex;

/* Triangles that the renderer keeps from frame to frame. Shared like a Bitmap; it must not change
 * once it has been drawn. */
typedef struct {
    ARRAY(Vertex) vertices;
    U32Array indices;
    uint32_t references;
} Mesh;

/* Room for new triangles, valid until more is asked for. Add `base` to each index. */
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    uint32_t base;
} Patch;

enum {
    SURFACE_UNLIT = 1,
    SURFACE_UNFOGGED = 2,
    SURFACE_TWO_SIDED = 4,
    SURFACE_NO_DEPTH_TEST = 8,
    SURFACE_NO_DEPTH_WRITE = 16,
    SURFACE_UNSHROUDED = 32,
    SURFACE_DECAL = 64, /* Wins against a surface at the same depth. */
    /* The bitmap's alpha is a height, and shows where the vertices' alpha rises above it. One kind
     * of ground thus gives way to another along its own stones and tufts. */
    SURFACE_RAGGED = 128,
    /* It hides what is behind it and shows none of it, so within its order it may be drawn at any
     * time: all such patches of one material are drawn as one. */
    SURFACE_SOLID = 256,
};

typedef struct {
    Bitmap *bitmap;
    Rgba color;
    Blend blend;
    unsigned sampling; /* SAMPLE_ flags. */
    unsigned surface;  /* SURFACE_ flags. */
    int order;         /* Lower is drawn first; */
    float distance;    /* then the further; then the first added. */
} Material;

typedef enum { HAZE_NONE, HAZE_LINEAR, HAZE_EXPONENTIAL, HAZE_SQUARED } HazeKind;

/* Fog with distance. */
typedef struct {
    HazeKind kind;
    float start, end, density;
    Vec3 color;
} Haze;

typedef struct {
    Vec3 direction; /* A unit vector towards the light. */
    Vec3 color, ambient;
} Sunlight;

typedef struct {
    Box box;
    Mat4 view, projection;
    Sunlight light;
    Haze haze;
    /* Darkens each vertex by the alpha under its x and y, or NULL. The bitmap's first row lies
     * along `shroud_area.top`. */
    Bitmap *shroud;
    Box shroud_area;
} Space;

bool material_equal(const Material *a, const Material *b);

/* An empty mesh with one reference. */
Mesh *mesh_create(void);
Mesh *mesh_retain(Mesh *mesh);
void mesh_release(Mesh *mesh); /* Accepts NULL. */
Patch mesh_extend(Mesh *mesh, size_t vertex_count, size_t index_count);

/* Fills a patch of four vertices and six indices. The corners run counter-clockwise. */
void patch_set_quad(Patch patch, const Vertex corners[4]);

/* Only scene_mesh and scene_patch may be called until the space is ended. Spaces do not nest. */
void scene_begin_space(Scene *scene, const Space *space);
void scene_end_space(Scene *scene);

/* The vertices are in the space's own coordinates. */
void scene_mesh(Scene *scene, Mesh *mesh, const Material *material);

/* Triangles for this frame only. Consecutive patches of one material are drawn as one. */
Patch scene_patch(Scene *scene, const Material *material, size_t vertex_count, size_t index_count);

/* Channels from 0 to 1; others are clamped. */
Rgba rgba_from_reals(Vec3 color, float alpha);
