#include "base/buffer.h"
#include "base/reader.h"
#include "support/pictures.h"
#include "text/text.h"

#include <math.h>
#include <string.h>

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

TEST(a_caret_stands_on_its_line_after_the_letters_before_it) {
    Fonts *fonts = fonts_create();
    Box box = {10, 10, 300, 100};
    Box caret = text_caret(fonts, &WRAPPED, "ab\ncЖd", box, 6);
    assert_true(caret.top > 25 && caret.left > 30);
    assert_true(fabsf(caret.left - 10 - text_measure(fonts, &WRAPPED, "cЖ", 290).width) < 0.01f);
    fonts_destroy(fonts);
}

TEST(a_damaged_font_is_refused) {
    Fonts *fonts = fonts_create();
    assert_false(fonts_add(fonts, "broken", "\0\1\0\0 not a font", 15));
    fonts_destroy(fonts);
}

static Bytes system_font(void) {
    return read_bytes(PROGRAM("fc-match", "-f", "%{file}", "DejaVu Sans")->out);
}

/* The same tables, uncompressed, in a web font's wrapping. */
static Buffer wrap_as_woff(Bytes font) {
    enum { HEADER_BYTES = 44, ENTRY_BYTES = 20, PLAIN_HEADER_BYTES = 12, PLAIN_ENTRY_BYTES = 16 };
    Reader in = reader_of_big_endian(font);
    uint32_t flavour = reader_u32(&in);
    uint16_t count = reader_u16(&in);
    uint32_t plain_start = PLAIN_HEADER_BYTES + count * PLAIN_ENTRY_BYTES;
    uint32_t growth = HEADER_BYTES + count * ENTRY_BYTES - plain_start;
    Buffer woff = {.is_big_endian = true};
    buffer_put_text(&woff, "wOFF");
    buffer_put_u32(&woff, flavour);
    buffer_put_u32(&woff, (uint32_t)font.size + growth);
    buffer_put_u32(&woff, (uint32_t)count << 16);
    buffer_put_u32(&woff, (uint32_t)font.size);
    buffer_put_zeros(&woff, HEADER_BYTES - woff.size);
    reader_seek(&in, PLAIN_HEADER_BYTES);
    for (int i = 0; i < count; i++) {
        buffer_put_u32(&woff, reader_u32(&in));
        uint32_t checksum = reader_u32(&in);
        buffer_put_u32(&woff, reader_u32(&in) + growth);
        uint32_t size = reader_u32(&in);
        buffer_put_u32(&woff, size);
        buffer_put_u32(&woff, size);
        buffer_put_u32(&woff, checksum);
    }
    buffer_put(&woff, font.data + plain_start, font.size - plain_start);
    return woff;
}

TEST(a_font_that_can_be_drawn_but_not_shaped_is_refused) {
    Fonts *fonts = fonts_create();
    Bytes font = system_font();
    Buffer woff = wrap_as_woff(font);
    assert_true(fonts_add(fonts, "plain", font.data, font.size));
    assert_false(fonts_add(fonts, "web", woff.data, woff.size));
    buffer_free(&woff);
    fonts_destroy(fonts);
}

TEST(added_fonts_share_a_limit) {
    enum { PADDED_BYTES = 60 << 20 };
    Fonts *fonts = fonts_create();
    Bytes font = system_font();
    void *padded = memcpy(arena_new(test_arena(), PADDED_BYTES, 1), font.data, font.size);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(fonts_add(fonts, format("%d", i), padded, PADDED_BYTES), i < 2);
    }
    fonts_destroy(fonts);
}

TEST(a_scene_takes_only_so_many_glyph_pages) {
    Fonts *fonts = fonts_create();
    Scene *scene = scene_create();
    TextStyle style = {.size = 512, .color = RGBA_WHITE};
    scene_begin(scene, 600, 600, RGBA_BLACK);
    for (int i = 0; i < 400; i++) {
        style.size = 512 - (float)i / 8;
        text_draw(fonts, scene, &style, "M", scene_bounds(scene));
    }
    assert_int_equal(scene_triangle_count(scene), 2 * 256);
    scene_begin(scene, 600, 600, RGBA_BLACK);
    text_draw(fonts, scene, &style, "M", scene_bounds(scene));
    assert_int_equal(scene_triangle_count(scene), 2);
    scene_destroy(scene);
    fonts_destroy(fonts);
}
