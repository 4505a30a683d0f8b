/* Pictures as plain pixels.
 *
 * A bitmap is shared by counting references, on one thread. Its address is its identity: the
 * renderer holds a reference for as long as it keeps a texture, so a texture can never be taken for
 * that of a later bitmap. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BITMAP_MAX_SIDE = 8192 };

/* An sRGB colour whose alpha is not premultiplied. */
typedef struct {
    uint8_t r, g, b, a;
} Rgba;

#define RGBA_WHITE ((Rgba){255, 255, 255, 255})
#define RGBA_BLACK ((Rgba){0, 0, 0, 255})

typedef struct Bitmap {
    int width, height;
    uint32_t revision; /* Add one after changing the pixels of a bitmap that has been drawn. */
    uint32_t references;
    Rgba pixels[]; /* Rows from the top, with no padding. */
} Bitmap;

/* A transparent bitmap with one reference. NULL if a side is not in 1..BITMAP_MAX_SIDE. */
Bitmap *bitmap_create(int width, int height);

/* Both accept NULL. */
Bitmap *bitmap_retain(Bitmap *bitmap);
void bitmap_release(Bitmap *bitmap);

static inline size_t bitmap_area(const Bitmap *bitmap) {
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

/* The pixel must be inside the bitmap. */
static inline Rgba *bitmap_at(Bitmap *bitmap, int x, int y) {
    return &bitmap->pixels[(size_t)y * (size_t)bitmap->width + (size_t)x];
}

void bitmap_fill(Bitmap *bitmap, Rgba color);

/* The opaque colour written 0xRRGGBB. */
Rgba rgba_hex(uint32_t rgb);

static inline Rgba rgba_of_argb(uint32_t argb) {
    return (Rgba){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                  (uint8_t)(argb >> 24)};
}

/* `from` at 0 and `to` at 1; the amount is clamped. */
Rgba rgba_mix(Rgba from, Rgba to, float amount);

/* Multiplies the colour and not the alpha; and the alpha alone. */
Rgba rgba_shade(Rgba color, float factor);
Rgba rgba_fade(Rgba color, float opacity);

/* Multiplies each channel, as tinting does. */
Rgba rgba_multiply(Rgba a, Rgba b);

/* `top` laid over `bottom`. */
Rgba rgba_over(Rgba top, Rgba bottom);
