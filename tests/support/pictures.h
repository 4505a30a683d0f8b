/* Helpers for tests that look at pixels. */
#pragma once

#include "scene/bitmap.h"
#include "support/test.h"

/* Decodes a picture file. It is freed when the test ends, so do not release it. */
Bitmap *read_picture(const char *path);

/* Moves a bitmap that the caller owns into the test's arena. */
Bitmap *keep_picture(Bitmap *bitmap);

/* Whether red, green and blue are each within `tolerance` of 0xRRGGBB. */
bool is_near_color(Rgba color, uint32_t rgb, int tolerance);
int count_near_color(const Bitmap *bitmap, uint32_t rgb, int tolerance);

/* How many pixels differ by more than `tolerance` in some channel. The sizes must be equal. */
int count_differences(const Bitmap *a, const Bitmap *b, int tolerance);

#define assert_pixel(bitmap, x, y, rgb, tolerance)                                                 \
    check_pixel(*bitmap_at(bitmap, x, y), rgb, tolerance, __FILE__, __LINE__)
void check_pixel(Rgba color, uint32_t rgb, int tolerance, const char *file, int line);

/* Runs the ffmpeg program quietly; it must succeed. */
#define FFMPEG(...)                                                                                \
    assert_int_equal(PROGRAM("ffmpeg", "-loglevel", "error", __VA_ARGS__)->status, 0)
