/* A Warcraft III model, read from binary MDX (versions 800 to 1200) or from MDL text.
 *
 * Frames are milliseconds on one timeline, of which each sequence is a stretch. A model faces along
 * x, with z up. Once it is read, every index in it is valid or, where noted, MODEL_NONE, and every
 * real is finite. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/common.h"
#include "base/maths.h"

enum {
    MODEL_NONE = -1,
    MODEL_MAX_BYTES = 64 << 20,
    MODEL_MAX_NODES = 16384,
    MODEL_MAX_DEPTH = 128,  /* Of the tree of nodes; a deeper node, or a cycle, is cut loose. */
    MODEL_MAX_PARTS = 4096, /* Of each kind: sequences, geosets, layers, emitters... */
};

typedef enum { CURVE_STEP, CURVE_LINEAR, CURVE_HERMITE, CURVE_BEZIER } CurveKind;

typedef struct {
    int32_t frame;
    float value[4], in[4], out[4];
} CurveKey;

/* A value of up to four reals that may be animated. Colours are red, green, blue. */
typedef struct {
    float rest[4]; /* In a sequence that has no key. */
    CurveKind kind;
    int32_t cycle; /* An index into `cycles` if it runs on its own clock, or MODEL_NONE. */
    CurveKey *keys;
    uint32_t key_count;
} Curve;

typedef struct {
    const char *name;
    int32_t start, end;
    float move_speed, rarity;
    bool is_one_shot;
} ModelSequence;

enum { REPLACEABLE_TEAM_COLOR = 1, REPLACEABLE_TEAM_GLOW = 2 };

typedef struct {
    const char *path;
    uint32_t replaceable;
    bool wraps_u, wraps_v;
} ModelTexture;

typedef enum {
    FILTER_NONE,
    FILTER_TRANSPARENT,
    FILTER_BLEND,
    FILTER_ADDITIVE,
    FILTER_ADD_ALPHA,
    FILTER_MODULATE,
    FILTER_MODULATE_TWICE,
    FILTER_MODE_COUNT
} FilterMode;

enum {
    SHADING_UNSHADED = 0x1,
    SHADING_SPHERE_MAPPED = 0x2,
    SHADING_TWO_SIDED = 0x10,
    SHADING_UNFOGGED = 0x20,
    SHADING_NO_DEPTH_TEST = 0x40,
    SHADING_NO_DEPTH_SET = 0x80,
};

typedef struct {
    FilterMode filter;
    uint32_t shading;
    Curve texture; /* Check it at use: it may name no texture. */
    Curve alpha;
    int32_t uv_motion; /* Or MODEL_NONE. */
} ModelLayer;

typedef struct {
    uint32_t first_layer, layer_count;
    int32_t priority;
    /* Its layers are the maps of a physically based shader. Only the first is a colour. */
    bool is_physical;
} ModelMaterial;

typedef struct {
    Curve translation, rotation, scale;
} ModelMotion;

typedef struct {
    Vec3 position, normal;
    Vec2 uv;
    uint32_t group;
    uint8_t color[4]; /* White in a file; the built-in models are painted with it. */
} ModelVertex;

typedef struct {
    uint32_t node;
    float weight;
} ModelInfluence;

/* The nodes that move some vertices. With none, they stay where they are. */
typedef struct {
    uint32_t first, count;
} ModelGroup;

typedef struct {
    ARRAY(ModelVertex) vertices;
    U32Array indices;
    ARRAY(ModelGroup) groups;
    ARRAY(ModelInfluence) influences;
    int32_t material; /* Or MODEL_NONE. */
    int32_t detail;   /* Above 0 for a coarser copy. */
    Curve alpha, color;
} ModelGeoset;

enum {
    NODE_OWN_TRANSLATION = 0x1, /* These three are not inherited. */
    NODE_OWN_ROTATION = 0x2,
    NODE_OWN_SCALE = 0x4,
    NODE_BILLBOARD = 0x8,
    NODE_BILLBOARD_ABOUT_X = 0x10,
    NODE_BILLBOARD_ABOUT_Y = 0x20,
    NODE_BILLBOARD_ABOUT_Z = 0x40,
    NODE_IS_ATTACHMENT = 0x800,
    NODE_PARTICLES_UNSHADED = 0x8000,
    NODE_PARTICLES_IN_LINE = 0x20000,
    NODE_PARTICLES_UNFOGGED = 0x40000,
    NODE_PARTICLES_FOLLOW = 0x80000,
    NODE_PARTICLES_LIE_FLAT = 0x100000,
};

typedef struct {
    const char *name;
    int32_t parent; /* Or MODEL_NONE. */
    uint32_t flags;
    Vec3 pivot;
    ModelMotion motion;
    Curve visibility;
    const char *model; /* That an attachment point carries, or "". */
} ModelNode;

enum { PARTICLE_STAGES = 3 };

typedef struct {
    uint32_t first, last, repeats;
} CellRun;

typedef struct {
    uint32_t node;
    Curve speed, variation, latitude, gravity, rate, width, length, visibility;
    float life_seconds, tail_seconds;
    float middle; /* The share of its life at which a particle reaches the second stage. */
    float colors[PARTICLE_STAGES][4], sizes[PARTICLE_STAGES];
    FilterMode filter;
    uint32_t rows, columns;
    bool has_head, has_tail;
    bool squirts;     /* Each key of `rate` is a burst of that many. */
    CellRun cells[4]; /* The head's before and after the middle, then the tail's. */
    int32_t texture;  /* Or MODEL_NONE. */
    uint32_t replaceable;
    int32_t priority;
} ModelEmitter;

typedef struct {
    uint32_t node;
    Curve above, below, alpha, color, cell, visibility;
    float life_seconds, gravity;
    uint32_t rows, columns;
    int32_t material; /* Or MODEL_NONE. */
} ModelRibbon;

typedef struct {
    Vec3 eye, target;
    float field_of_view, near_z, far_z; /* Radians. */
    Curve eye_shift, target_shift, roll;
} ModelCamera;

/* A zeroed model is empty. */
typedef struct {
    Arena arena;
    uint32_t version;
    float blend_seconds;
    ARRAY(ModelSequence) sequences;
    U32Array cycles; /* The lengths of its global sequences. */
    ARRAY(ModelTexture) textures;
    ARRAY(ModelLayer) layers;
    ARRAY(ModelMaterial) materials;
    ARRAY(ModelMotion) uv_motions;
    ARRAY(ModelGeoset) geosets;
    ARRAY(ModelNode) nodes;
    U32Array node_order; /* Parents before their children. */
    ARRAY(ModelEmitter) emitters;
    ARRAY(ModelRibbon) ribbons;
    ARRAY(ModelCamera) cameras;
    Vec3 low, high;   /* The bounds of its vertices at rest. */
    size_t key_count; /* Of all its curves. */
} Model;

/* Knows the format by content. Free the model whether or not this succeeds. */
bool model_read(Bytes file, Model *model, Error *error);
void model_free(Model *model);

/* About how much memory it takes. */
size_t model_bytes(const Model *model);

/* For those who build a model. Each adds a part with its defaults, and gives its address. */
ModelLayer *model_add_layer(Model *model); /* To the last material. */
ModelMotion *model_add_uv_motion(Model *model);
ModelGeoset *model_add_geoset(Model *model);
ModelEmitter *model_add_emitter(Model *model);
ModelRibbon *model_add_ribbon(Model *model);
ModelCamera *model_add_camera(Model *model);

/* Zeroed keys for a curve, which last as long as the model. */
CurveKey *model_new_keys(Model *model, uint32_t count);

/* The node with that number, which must be below MODEL_MAX_NODES; made if it is new. */
ModelNode *model_node(Model *model, uint32_t number);

/* Makes every index valid, orders the nodes and measures the bounds. */
void model_finish(Model *model);
