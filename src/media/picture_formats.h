/* The decoders behind media/picture.h. Their errors give the cause and leave out the file. */
#pragma once

#include "base/reader.h"
#include "scene/bitmap.h"

Bitmap *blp_decode(Bytes file, Error *error);
Bitmap *dds_decode(Bytes file, Error *error);
Bitmap *tga_decode(Bytes file, Error *error);

/* The channels are given in the order in which they are stored. */
Bitmap *jpeg_decode(Bytes file, Error *error);

/* A bitmap of a size that a file claims. */
Bitmap *picture_allocate(uint32_t width, uint32_t height, Error *error);

/* Gives `bitmap` if the reader has not failed; else releases it and records why. */
Bitmap *picture_finish(Bitmap *bitmap, const Reader *in, const char *what, Error *error);

typedef enum { BLOCKS_DXT1, BLOCKS_DXT3, BLOCKS_DXT5, BLOCKS_RED, BLOCKS_RED_GREEN } BlockFormat;

/* Fills the bitmap from compressed blocks of four by four pixels. */
void blocks_decode(Reader *in, BlockFormat format, Bitmap *bitmap);
