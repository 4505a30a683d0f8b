/* The codings of cels that we read but never write. */
#include "mtropolis/assets/pixels.h"
#include "support/pictures.h"
#include "support/title.h"

#include <string.h>

static const char *spelled(const AssetPicture *picture) {
    assert_non_null(picture);
    const char *text = "";
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        text =
            format("%s%s%X", text, i > 0 && i % picture->width == 0 ? " " : "", picture->pixels[i]);
    }
    return text;
}

TEST(run_lengths_skip_rows_and_pixels) {
    uint32_t pixels[12] = {0};
    AssetPicture picture = {4, 3, true, pixels};
    rle_decode(BYTES("\x04\x07\x00\x81\x00\x02\x82\x0A\x0B"), 8, true, &picture);
    assert_string_equal(spelled(&picture), "7777 0000 00AB");
    rle_decode(BYTES("\x09\x01\x84\x02"), 8, false, &picture);
    assert_string_equal(spelled(&picture), "7777 2000 1111");
}

TEST(an_empty_run_after_the_longest_is_no_skip) {
    uint32_t pixels[129] = {0};
    rle_decode(BYTES("\x7F\x05\x00\x05\x02\x06"), 8, true, &(AssetPicture){129, 1, true, pixels});
    assert_int_equal(pixels[126], 5);
    assert_int_equal(pixels[127], 6);
}

/* A title with `data` after it, and an mToon record that points there. */
static TitleFile *open_with(Bytes data, DataAsset *toon) {
    Bytes built = read_bytes(build_title("title { scene }"));
    uint8_t *bytes = ARENA_ARRAY(test_arena(), uint8_t, built.size + data.size);
    memcpy(bytes, built.data, built.size);
    memcpy(bytes + built.size, data.data, data.size);
    *toon = (DataAsset){ASSET_MTOON, 1, "toon", true, 1, (uint32_t)built.size, (uint32_t)data.size};
    return title_file_open_memory("title", bytes, built.size + data.size, NULL);
}

TEST(difference_cels_build_on_the_key_before_them) {
#define SIZES "\x81\0\0\1\0\0\0\3\0\0\0\1\0\0\0\1"
    DataAsset asset;
    TitleFile *title = open_with(BYTES("RLE " SIZES "\3\1"
                                       "\0\0\0\1" SIZES "\0\1\1\2"
                                       "\0\0\0\1" SIZES "\0\2\1\3"),
                                 &asset);
    DataCel cels[] = {{{0, 0, 3, 1}, 0, 22},
                      {{0, 0, 3, 1}, 22, 24},
                      {{0, 0, 3, 1}, 0, 0},
                      {{1, 0, 3, 1}, 46, 24},
                      {{0, 0, 3, 1}, 0, 0, 0, true}};
    asset.toon =
        (DataToon){{0, 0, 3, 1}, .depth = 8, .codec = MTOON_RLE, .cels = cels, .cel_count = 5};
    ToonDecoder *decoder = toon_decoder_create(title, &asset);
    assert_string_equal(spelled(toon_decoder_cel(decoder, 3, NULL)), "23");
    assert_string_equal(spelled(toon_decoder_cel(decoder, 0, NULL)), "111");
    assert_string_equal(spelled(toon_decoder_cel(decoder, 2, NULL)), "121");
    assert_string_equal(spelled(toon_decoder_cel(decoder, 4, NULL)), "000");
    assert_null(toon_decoder_cel(decoder, 5, NULL));
    toon_decoder_destroy(decoder);
    title_file_close(title);
}

TEST(a_quicktime_coded_cel_takes_its_size_from_its_rectangle) {
    FFMPEG("-f", "lavfi", "-i", "color=0xFF4000:s=8x4,format=rgb24", "-frames:v", "1", "-c:v",
           "cinepak", "-f", "rawvideo", "cel.cvid");
    uint8_t description[86] = {0,   0,         0,         86,        'c',  'v', 'i',
                               'd', [33] = 64, [35] = 64, [83] = 24, 0xFF, 0xFF};
    DataAsset asset;
    TitleFile *title = open_with(read_bytes("cel.cvid"), &asset);
    DataCel cel = {{2, 2, 10, 6}, 0, asset.size};
    asset.toon = (DataToon){.depth = 24,
                            .codec = FOURCC('c', 'v', 'i', 'd'),
                            .description = {description, sizeof description},
                            .cels = &cel,
                            .cel_count = 1};
    ToonDecoder *decoder = toon_decoder_create(title, &asset);
    const AssetPicture *picture = toon_decoder_cel(decoder, 0, NULL);
    assert_non_null(picture);
    assert_int_equal(picture->width * 100 + picture->height, 804);
    assert_true(is_near_color(rgba_hex(picture->pixels[31]), 0xFF4000, 12));
    toon_decoder_destroy(decoder);
    title_file_close(title);
}

TEST(the_default_colours_are_the_macintosh_ones) {
    DataColor colors[DATA_COLOR_COUNT];
    asset_default_colors(colors);
    assert_memory_equal(&colors[1], "\xFF\xFF\xCC", 3);
    assert_memory_equal(&colors[214], "\0\0\x33\xEE\0\0", 6);
    assert_memory_equal(&colors[254], "\x11\x11\x11\0\0\0", 6);
}
