#include "support/pictures.h"
#include "text/text.h"

#include <math.h>

static const TextStyle WRAPPED = {
    .size = 20, .color = {255, 255, 255, 255}, .has_codes = true, .wraps = true};

static Bitmap *paint(Fonts *fonts, const char *text) {
    Bitmap *bitmap = keep_picture(bitmap_create(200, 60));
    bitmap_fill(bitmap, RGBA_BLACK);
    text_paint(fonts, bitmap, &WRAPPED, text, (Box){0, 0, 200, 60});
    return bitmap;
}

TEST(codes_colour_the_text_and_take_no_room) {
    Fonts *fonts = fonts_create();
    const char *coded = "|CffFF0000HH|rHH";
    assert_true(text_measure(fonts, &WRAPPED, coded, 500).width ==
                text_measure(fonts, &WRAPPED, "HHHH", 500).width);
    Bitmap *bitmap = paint(fonts, coded);
    assert_true(count_near_color(bitmap, 0xFF0000, 60) > 50);
    assert_true(count_near_color(bitmap, 0xFFFFFF, 60) > 50);
    fonts_destroy(fonts);
}

TEST(stripping_keeps_what_is_not_a_code) {
    char text[] = "|cff00ff00a|r|nb||c |cxyz |";
    text_strip_codes(text);
    assert_string_equal(text, "a\nb|c |cxyz |");
}

TEST(lines_break_at_spaces_ideographs_and_line_ends) {
    Fonts *fonts = fonts_create();
    float width = text_measure(fonts, &WRAPPED, "one two", 1000).width;
    assert_int_equal(text_measure(fonts, &WRAPPED, "one two one two one", width).lines, 3);
    assert_int_equal(text_measure(fonts, &WRAPPED, "a\r\nb\rc|nd", width).lines, 4);
    assert_int_equal(text_measure(fonts, &WRAPPED, "魔兽争霸冰封王座", 85).lines, 2);
    assert_true(text_measure(fonts, &WRAPPED, "abcdefghijklmnopqrstuvwxyz", width).width <=
                width + 1);
    assert_int_equal(text_measure(fonts, &WRAPPED, "abc", 0).lines, 3);
    fonts_destroy(fonts);
}

/* Missing glyphs would all look alike. */
TEST(cyrillic_and_chinese_find_a_font) {
    Fonts *fonts = fonts_create();
    assert_true(count_differences(paint(fonts, "Ж"), paint(fonts, "Ю"), 0) > 30);
    assert_true(count_differences(paint(fonts, "魔"), paint(fonts, "兽"), 0) > 30);
    fonts_destroy(fonts);
}

TEST(a_caret_and_its_offset_agree) {
    Fonts *fonts = fonts_create();
    Box box = {10, 10, 300, 100};
    Box caret = text_caret(fonts, &WRAPPED, "ab\ncЖd", box, 6);
    assert_true(caret.top > 25 && caret.left > 30);
    assert_int_equal(text_offset_at(fonts, &WRAPPED, "ab\ncЖd", box, caret.left + 1, caret.top + 5),
                     6);
    fonts_destroy(fonts);
}

TEST(a_damaged_font_is_refused) {
    Fonts *fonts = fonts_create();
    assert_false(fonts_add(fonts, "broken", "\0\1\0\0 not a font", 15));
    fonts_destroy(fonts);
}
