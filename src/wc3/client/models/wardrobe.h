/* A level's models and their textures, read on first use. A model that the data lacks is replaced
 * by a stand-in. What is missing or broken gives one warning, except art of the game's own, which
 * most runs are without. Past a limit of memory, with one warning, nothing more is read or built.
 */
#pragma once

#include "files/vfs.h"
#include "scene/bitmap.h"
#include "wc3/client/models/animation.h"
#include "wc3/client/stand_ins/stand_in.h"

typedef struct Wardrobe Wardrobe;

/* A model that is ready to be drawn. */
typedef struct {
    Model model;
    AnimationWords *words; /* For each sequence. */
    Bitmap **textures;     /* For each texture; NULL where it is missing or replaceable. */
    float reach;           /* From its origin to its furthest part. */
    bool is_stand_in;
} Costume;

/* Borrows the files. */
Wardrobe *wardrobe_create(const Vfs *files);
void wardrobe_destroy(Wardrobe *wardrobe);

/* Never NULL; an empty path, or the limit, gives an empty model. All of these last as long as the
 * wardrobe. */
const Costume *wardrobe_costume(Wardrobe *wardrobe, const CostumeRequest *request);

/* The model in that file, or NULL. It is no fault for it to be absent. */
const Costume *wardrobe_find_costume(Wardrobe *wardrobe, const char *path);

/* The picture in that file, under any of the game's extensions, or NULL. */
Bitmap *wardrobe_picture(Wardrobe *wardrobe, const char *path);

/* A physical material's colour, with the team's where its mask's alpha says. */
Bitmap *wardrobe_team_picture(Wardrobe *wardrobe, Bitmap *color, const Bitmap *mask, Rgba team);

/* A white spot that fades out to its edge. */
Bitmap *wardrobe_glow(Wardrobe *wardrobe);
const Vfs *wardrobe_files(const Wardrobe *wardrobe);
