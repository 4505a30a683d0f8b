#include "render/offscreen.h"
#include "scene/space.h"
#include "support/map.h"
#include "support/pictures.h"

static Bitmap *capture(Offscreen *offscreen, const Scene *scene) {
    Error error;
    Bitmap *picture = offscreen_capture(offscreen, scene, &error);
    if (!picture) {
        fail_msg("%s", error.message);
    }
    return keep_picture(picture);
}

TEST(each_blend_follows_its_formula_inside_the_clip) {
    const uint32_t expected[] = {
        [BLEND_ALPHA] = 0xC04080,           [BLEND_OPAQUE] = 0xFF0080,
        [BLEND_CUTOUT] = 0xC04080,          [BLEND_ADD] = 0xFF80C0,
        [BLEND_MULTIPLY] = 0x800040,        [BLEND_MULTIPLY_TWICE] = 0xFF0080,
        [BLEND_INVERSE] = 0x40C080,         [BLEND_INVERSE_ADD] = 0x80FFC0,
        [BLEND_INVERSE_MULTIPLY] = 0x008040};
    Offscreen *offscreen = offscreen_create(ANTIALIAS_OFF);
    Scene *scene = scene_create();
    scene_begin(scene, COUNT_OF(expected), 2, rgba_hex(0x808080));
    scene_clip(scene, (Box){0, 0, 100, 1});
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        Box box = {(float)i, 0, (float)i + 1, 2};
        scene_quad(scene, &(Quad){box, .color = {255, 0, 128, 128}, .blend = (Blend)i});
    }
    Bitmap *picture = capture(offscreen, scene);
    for (int i = 0; i < picture->width; i++) {
        assert_pixel(picture, i, 0, expected[i], 2);
        assert_pixel(picture, i, 1, 0x808080, 0);
    }
    scene_destroy(scene);
    offscreen_destroy(offscreen);
}

TEST(a_texture_follows_its_bitmaps_revision_and_never_outlives_it) {
    Offscreen *offscreen = offscreen_create(ANTIALIAS_OFF);
    Scene *scene = scene_create();
    for (uint32_t color = 0x10; color < 0x60; color += 0x20) {
        Bitmap *bitmap = bitmap_create(2, 2);
        for (uint32_t change = 0; change < 2; change++) {
            bitmap_fill(bitmap, rgba_hex(color << 8 * change));
            scene_begin(scene, 8, 8, RGBA_BLACK);
            scene_bitmap(scene, scene_bounds(scene), bitmap, RGBA_WHITE);
            assert_pixel(capture(offscreen, scene), 4, 4, color << 8 * change, 0);
        }
        bitmap_release(bitmap);
    }
    scene_destroy(scene);
    offscreen_destroy(offscreen);
}

static void add_floor(Scene *scene, float right, float z, uint32_t rgb) {
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = (Vertex){.position = {i == 1 || i == 2 ? right : -50, i < 2 ? -50 : 50, z},
                              .normal = {0, 0, 1},
                              .color = RGBA_WHITE};
    }
    Material material = {.color = rgba_hex(rgb), .blend = BLEND_OPAQUE};
    patch_set_quad(scene_patch(scene, &material, 4, 6), corners);
}

TEST(a_space_has_depth_light_and_haze_within_its_box) {
    Offscreen *offscreen = offscreen_create(ANTIALIAS_ON);
    Scene *scene = scene_create();
    scene_begin(scene, 40, 40, RGBA_BLACK);
    Space space = {
        .box = {0, 0, 40, 20},
        .view = mat4_look_at((Vec3){0, 0, 20}, (Vec3){0}, (Vec3){0, 1, 0}),
        .projection = mat4_perspective(1, 2, 1, 100),
        .light = {{0, 0, 1}, {0.25f, 0.25f, 0.25f}, {0.25f, 0.25f, 0.25f}},
        .haze = {HAZE_LINEAR, 10, 30, .color = {0, 0, 1}},
    };
    scene_begin_space(scene, &space);
    add_floor(scene, 0, 10, 0xFF0000);
    add_floor(scene, 50, 0, 0x00FF00);
    scene_end_space(scene);
    Bitmap *picture = capture(offscreen, scene);
    assert_pixel(picture, 10, 10, 0x800000, 2);
    assert_pixel(picture, 30, 10, 0x004080, 2);
    assert_pixel(picture, 30, 30, 0x000000, 0);
    scene_destroy(scene);
    offscreen_destroy(offscreen);
}

static void assert_fills(Offscreen *offscreen, Scene *scene, uint32_t rgb) {
    scene_begin(scene, 4, 4, RGBA_BLACK);
    scene_fill(scene, scene_bounds(scene), rgba_hex(rgb));
    assert_pixel(capture(offscreen, scene), 2, 2, rgb, 0);
}

TEST(two_games_on_one_thread_take_their_own_pictures) {
    Offscreen *first = offscreen_create(ANTIALIAS_OFF);
    Offscreen *second = offscreen_create(ANTIALIAS_OFF);
    Scene *scene = scene_create();
    assert_fills(first, scene, 0xFF0000);
    assert_fills(second, scene, 0x00FF00);
    offscreen_destroy(second);
    assert_fills(first, scene, 0x0000FF);
    scene_destroy(scene);
    offscreen_destroy(first);
}

static const char *complaint_with(const char *variable) {
    const Outcome *run = PROGRAM("env", variable, build_path("reprise"), "run",
                                 write_script("", "", ""), "--do", "screenshot a.png");
    assert_int_equal(run->status, 2);
    return run->err;
}

TEST(a_missing_or_old_graphics_driver_is_named_as_the_cause) {
    assert_contains(complaint_with("__EGL_VENDOR_LIBRARY_DIRS=."), "no driver starts");
    assert_contains(complaint_with("MESA_GL_VERSION_OVERRIDE=2.1"), "the driver lacks");
}
