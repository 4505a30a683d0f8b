#include "scene/scene.h"
#include "support/test.h"

TEST(a_scene_takes_only_so_many_quads) {
    Scene *scene = scene_create();
    for (int i = 0; i < 600000; i++) {
        scene_fill(scene, scene_bounds(scene), RGBA_WHITE);
    }
    assert_int_equal(scene_triangle_count(scene), 2 * 500000);
    scene_destroy(scene);
}
