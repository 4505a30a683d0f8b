#include "support/pictures.h"

#include "media/picture.h"

#include <stdlib.h>

Bitmap *keep_picture(Bitmap *bitmap) {
    assert_non_null(bitmap);
    Bitmap *kept =
        arena_copy(test_arena(), bitmap, sizeof *bitmap + bitmap_area(bitmap) * sizeof(Rgba));
    bitmap_release(bitmap);
    return kept;
}

Bitmap *read_picture(const char *path) {
    Bytes file = read_bytes(path);
    Error error;
    Bitmap *bitmap = picture_decode(file.data, file.size, path, &error);
    if (!bitmap) {
        fail_msg("%s", error.message);
    }
    return keep_picture(bitmap);
}

static bool is_near(Rgba a, Rgba b, int tolerance) {
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance &&
           abs(a.b - b.b) <= tolerance;
}

bool is_near_color(Rgba color, uint32_t rgb, int tolerance) {
    return is_near(color, rgba_hex(rgb), tolerance);
}

int count_near_color(const Bitmap *bitmap, uint32_t rgb, int tolerance) {
    int count = 0;
    for (size_t i = 0; i < bitmap_area(bitmap); i++) {
        count += is_near_color(bitmap->pixels[i], rgb, tolerance);
    }
    return count;
}

int count_differences(const Bitmap *a, const Bitmap *b, int tolerance) {
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    int count = 0;
    for (size_t i = 0; i < bitmap_area(a); i++) {
        count += !is_near(a->pixels[i], b->pixels[i], tolerance) ||
                 abs(a->pixels[i].a - b->pixels[i].a) > tolerance;
    }
    return count;
}

void check_pixel(Rgba color, uint32_t rgb, int tolerance, const char *file, int line) {
    if (!is_near_color(color, rgb, tolerance)) {
        print_error("the pixel is %02X%02X%02X, not %06X\n", color.r, color.g, color.b, rgb);
        _fail(file, line);
    }
}
