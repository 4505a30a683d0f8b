/* What a title looks like. */
#include "support/pictures.h"
#include "support/stage.h"

enum { FLOOR = 0x4080C0 };

static Bitmap *shot(const char *source, const char *commands) {
    without_errors(run_title(source, format("%s; screenshot shot.png", commands)));
    return read_picture("shot.png");
}

/* A scene of 200 by 40 pixels in the colour FLOOR. */
static Bitmap *on_floor(const char *elements, const char *commands) {
    return shot(format("title size 200, 40 { scene { paint color #4080C0\n%s } }", elements),
                commands);
}

TEST(each_ink_mixes_by_its_formula) {
    static const struct {
        const char *ink;
        uint32_t color;
    } INKS[] = {
        {"copy", 0xFF8000},
        {"transparent", 0x404000},
        {"ghost", 0x40FFFF},
        {"reverse_copy", 0x007FFF},
        {"reverse_ghost", 0xFFFFC0},
        {"blend", 0xA08060},
        {"invisible", FLOOR},
        {"reverse_transparent", 0x0040C0},
        {"chameleon_dark", 0xFFFFC0},
        {"chameleon_light", 0x404000},
        {"background_matte", 0xFF8000},
    };
    const char *elements = "";
    for (size_t i = 0; i < COUNT_OF(INKS); i++) {
        elements = format("%sgraphic at %zu, 0 size 1, 1 { paint ink %s color #FF8000"
                          " background #808080 }\n",
                          elements, i, INKS[i].ink);
    }
    Bitmap *picture = on_floor(elements, "wait 0");
    for (size_t i = 0; i < COUNT_OF(INKS); i++) {
        assert_pixel(picture, (int)i, 0, INKS[i].color, 1);
    }
}

TEST(shapes_have_borders_and_shadows) {
    Bitmap *picture =
        on_floor("graphic size 30, 30 { paint color #FF0000 border 2 border_color #00FF00 shadow 4"
                 " shadow_color #000000 }\n"
                 "graphic at 40, 0 size 30, 30 {\n"
                 " paint shape oval color #FF0000 border 2 border_color #00FF00 }\n"
                 "graphic at 80, 0 size 30, 30 { paint shape rounded_rectangle color #FF0000 }\n"
                 "graphic at 120, 0 size 40, 40 { paint shape star color #FF0000 }",
                 "wait 0");
    assert_pixel(picture, 1, 15, 0x00FF00, 0);
    assert_pixel(picture, 2, 15, 0xFF0000, 0);
    assert_pixel(picture, 32, 32, 0x000000, 0);
    assert_pixel(picture, 32, 2, FLOOR, 0);
    assert_pixel(picture, 42, 2, FLOOR, 0);
    assert_pixel(picture, 40, 15, 0x00FF00, 0);
    assert_pixel(picture, 80, 0, FLOOR, 0);
    assert_pixel(picture, 95, 0, 0xFF0000, 0);
    assert_pixel(picture, 130, 36, 0xFF0000, 0);
    assert_pixel(picture, 140, 38, FLOOR, 0);
}

TEST(layers_decide_what_is_in_front_unless_it_is_direct) {
    Bitmap *picture = on_floor("graphic size 20, 9 layer 9 { paint color #FF0000 }\n"
                               "graphic size 30, 9 layer 5 { paint color #00FF00 }\n"
                               "graphic size 10, 9 layer 2 direct { paint color #0000FF }",
                               "wait 0");
    assert_pixel(picture, 5, 5, 0x0000FF, 0);
    assert_pixel(picture, 15, 5, 0xFF0000, 0);
    assert_pixel(picture, 25, 5, 0x00FF00, 0);
}

TEST(image_effects_apply_and_are_removed) {
    const char *elements = "keyboard send 'Off'\n"
                           "graphic size 9, 9 { image_effect until 'Off' effect invert }\n"
                           "graphic at 10, 0 size 9, 9 { paint color #808080\n"
                           " image_effect effect tone_down tone 50 }\n"
                           "graphic at 20, 0 size 9, 9 { paint color #808080\n"
                           " image_effect effect deselected_bevel bevel 2 }";
    Bitmap *picture = on_floor(elements, "wait 0");
    assert_pixel(picture, 4, 4, 0xBF7F3F, 0);
    assert_pixel(picture, 14, 4, 0x404040, 1);
    assert_pixel(picture, 20, 4, 0xB9B9B9, 1);
    assert_pixel(picture, 24, 4, 0x808080, 0);
    assert_pixel(picture, 28, 4, 0x474747, 1);
    assert_pixel(on_floor(elements, "key a"), 4, 4, FLOOR, 0);
}

TEST(an_mtoon_shows_the_cel_of_the_moment) {
    const char *source =
        "title size 8, 8 { asset mtoon 't' size 8, 8 { cel #FF0000; cel #00FF00 }\n"
        " scene { mtoon asset 't' rate 1 loops } }";
    assert_pixel(shot(source, "wait 0.9"), 4, 4, 0xFF0000, 0);
    assert_pixel(shot(source, "wait 1.1"), 4, 4, 0x00FF00, 0);
}

TEST(live_text_follows_its_style_and_what_a_script_sets) {
    const char *elements = "text says 'i' size 200, 40 { paint color #FF0000\n"
                           " text_style size 30 align right; keyboard send 'Set'\n"
                           " script when 'Set' { set text to 'WWW' } }";
    Bitmap *narrow = on_floor(elements, "wait 0");
    Bitmap *wide = on_floor(elements, "key a");
    assert_true(count_near_color(narrow, 0xFF0000, 8) > 10);
    assert_true(count_near_color(wide, 0xFF0000, 8) > 5 * count_near_color(narrow, 0xFF0000, 8));
    for (int y = 0; y < wide->height; y++) {
        assert_pixel(wide, 20, y, FLOOR, 0);
    }
}

TEST(element_transitions_reveal_step_by_step) {
    const char *pattern = "graphic size 40, 40 hidden { paint color #FFFFFF\n"
                          " element_transition when scene_started effect %s steps 10 rate 10\n"
                          " messenger when transition_ended send 'Say' with 'shown' }";
    assert_pixel(on_floor(format(pattern, "fade"), "wait 0.55"), 1, 1, 0x9FBFDF, 1);
    assert_int_equal(count_near_color(on_floor(format(pattern, "zoom"), "wait 0.55"), 0xFFFFFF, 0),
                     20 * 20);
    Bitmap *iris = on_floor(format(pattern, "oval_iris"), "wait 0.55");
    assert_pixel(iris, 20, 8, 0xFFFFFF, 0);
    assert_pixel(iris, 8, 8, FLOOR, 0);
    assert_says_when(format("title { scene { %s } }", format(pattern, "rectangular_iris")), NULL,
                     "1 shown");
}

/* From red to blue, a quarter of the way. */
static Bitmap *transition(const char *effect) {
    return shot(
        format("title size 64, 64 {\n"
               " scene { paint color #FF0000; keyboard send 'Go'; change_scene when 'Go' next }\n"
               " scene { paint color #0000FF\n"
               "  scene_transition effect %s steps 16 duration 1 } }",
               effect),
        "key a; wait 0.26");
}

TEST(scene_transitions_go_from_the_old_picture_to_the_new) {
    enum { PIXELS = 64 * 64 };
    Bitmap *wipe = transition("wipe direction left");
    assert_pixel(wipe, 47, 0, 0xFF0000, 0);
    assert_pixel(wipe, 48, 0, 0x0000FF, 0);
    Bitmap *push = transition("push direction down");
    assert_pixel(push, 0, 15, 0x0000FF, 0);
    assert_pixel(push, 0, 16, 0xFF0000, 0);
    assert_pixel(transition("fade"), 9, 9, 0x800000, 1);
    assert_int_equal(count_near_color(transition("zoom"), 0x0000FF, 0), PIXELS / 16);
    assert_int_equal(count_near_color(transition("pattern_dissolve"), 0x0000FF, 0), PIXELS / 4);
    assert_in_range(count_near_color(transition("random_dissolve"), 0x0000FF, 0), PIXELS / 5,
                    PIXELS / 3);
}
