/* The textures and vertex buffers that stand for bitmaps and meshes on the graphics card. Each
 * holds a reference to its original, and goes when nobody else has one. */
#pragma once

#include "render/gl.h"
#include "scene/space.h"

typedef struct Residents Residents;

/* Borrows `gl`. */
Residents *residents_create(const Gl *gl);
void residents_destroy(Residents *residents);

/* Binds the bitmap to a texture unit, uploading it if it is new or changed. */
void residents_bind_bitmap(Residents *residents, GLuint unit, Bitmap *bitmap, unsigned sampling);
void residents_bind_mesh(Residents *residents, Mesh *mesh);

/* Uploads a mesh that lasts for one frame; residents_bind_mesh(NULL) then binds it. */
void residents_stream(Residents *residents, const Mesh *mesh);

/* Frees what the originals' owners have let go. */
void residents_sweep(Residents *residents);
