/* The world in 3D, judged by its pixels. The camera looks north and down at the map's middle. */
#include "support/map.h"
#include "support/pictures.h"

enum { RED = 0xFF0303, GREEN = 0x00FF00, BLUE = 0x0000FF };

/* See the head of banner.mdl for what it shows. */
static void write_map(const char *body) {
    static const uint8_t WHITE_TGA[] = {0, 0, 2, [12] = 1, 0, 1, 0, 32, 8, 255, 255, 255, 255};
    write_text("map/Banner.mdl", read_text(source_path("tests/fuzz/seeds/model/banner.mdl")));
    write_bytes("map/White.tga", WHITE_TGA, sizeof WHITE_TGA);
    write_text("map/Reprise/Destructables.txt", "[flag]\nbfil=Plain.mdl\nbhps=10\n");
    write_script_to(
        "map/war3map.j", "effect e\nunit u", "",
        format("call ShowInterface(false, 0)\ncall SetCameraPosition(0, 0)\ncall FogEnable(false)\n"
               "call FogMaskEnable(false)\ncall SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)\n%s",
               body));
}

static void take(const char *commands) {
    assert_int_equal(
        TRACE("map", "--size", "320x240", "--set", "antialias=0", "--do", commands)->status, 0);
}

/* The mean column of the pixels of that colour; negative if there are none. */
static int column_of(const char *path, uint32_t rgb) {
    Bitmap *picture = read_picture(path);
    int sum = 0;
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (is_near_color(picture->pixels[i], rgb, 30)) {
            sum += i % picture->width;
            count++;
        }
    }
    return count ? sum / count : -1;
}

#define BANNER                                                                                     \
    "set e = AddSpecialEffect(\"Banner.mdl\", 0, 0)\ncall BlzSetSpecialEffectColorByPlayer(e, "    \
    "Player(0))\n"

TEST(a_model_moves_with_its_bones_and_trails_particles_and_a_ribbon) {
    write_map(BANNER);
    take("wait 0.1; screenshot early.png; wait 0.7; screenshot late.png");
    assert_in_range(column_of("early.png", RED), 160, 170);
    assert_in_range(column_of("late.png", RED), 180, 200);
    assert_in_range(column_of("late.png", GREEN), 160, 200);
    assert_in_range(column_of("late.png", BLUE), 160, 200);
}

TEST(a_destroyed_effect_plays_its_death) {
    write_map(BANNER "call TriggerSleepAction(0.5)\ncall DestroyEffect(e)");
    take("wait 0.4; screenshot alive.png; wait 1; screenshot dead.png");
    assert_true(column_of("alive.png", RED) > 0);
    assert_int_equal(column_of("dead.png", RED), -1);
}

TEST(an_attached_effect_follows_its_unit) {
    write_map("set u = CreateUnit(Player(0), 'hfoo', -400, 0, 0)\n"
              "call AddSpecialEffectTarget(\"Banner.mdl\", u, \"origin\")\n"
              "call IssuePointOrder(u, \"move\", 300, 0)");
    take("wait 0.5; screenshot start.png; wait 4; screenshot end.png");
    assert_in_range(column_of("start.png", GREEN), 60, 150);
    assert_in_range(column_of("end.png", GREEN), 200, 270);
}

TEST(the_camera_shows_what_a_timed_pan_aims_at) {
    write_map(BANNER "call BlzSetSpecialEffectTimeScale(e, 0)\ncall SetCameraPosition(-400, 0)\n"
                     "call PanCameraToTimed(400, 0, 2)");
    take("screenshot a.png; wait 1; screenshot b.png; wait 1; screenshot c.png");
    assert_in_range(column_of("b.png", RED), 158, 162);
    assert_in_range(column_of("a.png", RED) + column_of("c.png", RED), 316, 324);
    assert_true(column_of("a.png", RED) > 200);
}

TEST(fog_hides_an_effect_and_darkens_the_ground) {
    write_map(BANNER
              "call TriggerSleepAction(0.5)\ncall FogEnable(true)\ncall FogMaskEnable(true)");
    take("wait 0.4; screenshot clear.png; wait 2; screenshot fogged.png");
    assert_true(column_of("clear.png", RED) > 0);
    assert_int_equal(column_of("fogged.png", RED), -1);
    assert_pixel(read_picture("fogged.png"), 160, 100, 0x000000, 20);
}

TEST(distance_fog_takes_its_colour_from_the_script) {
    write_map("call SetTerrainFogEx(0, 0, 500, 0, 0, 0, 1)");
    take("screenshot a.png");
    assert_pixel(read_picture("a.png"), 160, 100, BLUE, 4);
}

TEST(distant_scenery_looks_the_same_as_a_picture) {
    write_map("call CreateDestructable('flag', -300, 0, 0, 2, 0)\n"
              "call SetDestructableAnimation(CreateDestructable('flag', 300, 0, 0, 2, 0), \"stand "
              "hit\")");
    write_text(
        "map/Plain.mdl",
        "Version { FormatVersion 800, } Textures 1 { Bitmap { Image \"White.tga\", } }"
        "Materials 1 { Material { Layer { FilterMode None, static TextureID 0, } } }"
        "Geoset { Vertices 3 { { -60, -40, 30 }, { 60, -40, 30 }, { 0, 60, 30 }, }"
        "Normals 3 { { 0, 0, 1 }, { 0, 0, 1 }, { 0, 0, 1 }, } VertexGroup { 0, 0, 0, }"
        "Faces 1 3 { Triangles { { 0, 1, 2 }, } } Groups 1 1 { Matrices { }, } MaterialID 0, }");
    take("screenshot a.png");
    Bitmap *picture = read_picture("a.png");
    int counts[2] = {0};
    for (int i = 0; i < picture->width * picture->height; i++) {
        counts[i % picture->width > 160] += is_near_color(picture->pixels[i], 0xFFFFFF, 70);
    }
    assert_true(counts[1] > 200);
    assert_in_range(counts[0], counts[1] * 3 / 4, counts[1] * 5 / 4);
}
