/* What an element shows before its shape and ink have their say: a colour, a picture or text. */
#pragma once

#include "mtropolis/assets/decode.h"
#include "mtropolis/stage/drawing/shapes.h"
#include "scene/bitmap.h"

typedef struct {
    enum { ARTWORK_CLEAR, ARTWORK_COLOR, ARTWORK_PICTURE, ARTWORK_BITMAP, ARTWORK_MISSING } kind;
    DataRect area; /* Where it is stretched to. */
    int32_t width, height;
    Rgba color;
    const AssetPicture *picture;
    Rgba colors[DATA_COLOR_COUNT]; /* For a picture that is indexed. */
    const Bitmap *bitmap;
    Bitmap *own_bitmap;
    uint32_t key, key_mask; /* A pixel is left out if these bits of it are the key's. */
} Artwork;

/* Prepares the look's artwork for drawing in `bounds`. artwork_close follows. */
void artwork_open(Artwork *artwork, Stage *stage, const Look *look, DataRect bounds);
void artwork_close(Artwork *artwork);

/* Fills `pixels`. Alpha is 0 where there is nothing, or the ink leaves the pixel out. */
void artwork_row(const Artwork *artwork, Row row, Rgba *pixels);
