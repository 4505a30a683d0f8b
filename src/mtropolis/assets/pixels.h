/* The ways in which a title stores pixels: plain rows, and the run-length coding of mToons. */
#pragma once

#include "base/buffer.h"
#include "mtropolis/assets/decode.h"

enum { PICTURE_MAX_SIDE = 8192, PICTURE_MAX_PIXELS = 1 << 24, RLE_HEADER_SIZE = 20 };

/* Makes a picture of zeros, if the size is within the limits above. A side may be 0. */
bool pixels_create(AssetPicture *picture, int64_t width, int64_t height, bool is_indexed,
                   Error *error);

bool pixels_is_depth(int32_t depth);

/* At one bit a pixel is white or black, whatever the colour table says. */
static inline bool pixels_are_indexed(int32_t depth) {
    return depth > 1 && depth <= 8;
}

/* The bytes in a row that is padded to a multiple of four. */
int32_t pixels_row_size(int32_t width, int32_t depth);

typedef struct {
    int32_t depth, row_size;
    bool is_mac;
} PixelRows;

/* Fills `picture`, which already has its size. Fails if `bytes` is too short. */
bool pixels_unpack(Bytes bytes, PixelRows rows, AssetPicture *picture, Error *error);
void pixels_pack(const AssetPicture *picture, PixelRows rows, Buffer *out);

typedef struct {
    bool is_key, is_empty;
    int32_t depth;
    uint32_t width, height;
} RleHeader;

/* `bytes` are the first RLE_HEADER_SIZE of a frame. */
bool rle_read_header(const uint8_t *bytes, RleHeader *header, Error *error);

/* Draws the coded data that follows a header over `picture`. Whatever does not fit is left out. */
void rle_decode(Bytes coded, int32_t depth, bool is_mac, AssetPicture *picture);

/* Appends a key frame with its header, at a depth of 8 or 16. */
void rle_encode(const AssetPicture *picture, int32_t depth, bool is_mac, Buffer *out);
