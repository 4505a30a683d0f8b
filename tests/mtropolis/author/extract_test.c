/* Media on their way into a title and out again. */
#include "files/disk.h"
#include "media/picture.h"
#include "mtropolis/assets/decode.h"
#include "support/pictures.h"
#include "support/title.h"

#include <string.h>

static void write_picture(const char *path, int width, int height, const uint32_t *colors,
                          int color_count) {
    Bitmap *bitmap = keep_picture(bitmap_create(width, height));
    for (int i = 0; i < width * height; i++) {
        /* Runs of every length, and stretches with none. */
        bitmap->pixels[i] = rgba_hex(colors[(i < width ? 0 : i % 7 < 3 ? i / 7 : i) % color_count]);
    }
    assert_true(picture_write_png(bitmap, path, NULL));
}

static const char *extracted(const char *title, const char *folder) {
    const Outcome *run = REPRISE("extract", title, folder);
    assert_string_equal(run->err, "");
    return read_text(format("%s/main.title", folder));
}

static void assert_same_file(const char *path, const char *other) {
    assert_int_equal(read_bytes(path).size, read_bytes(other).size);
    assert_memory_equal(read_bytes(path).data, read_bytes(other).data, read_bytes(path).size);
}

TEST(pictures_keep_their_pixels_at_every_depth) {
    static const uint32_t COLORS[] = {0xFFFFFF, 0x000000, 0xFF0000, 0x0084FF};
    static const char *const OPTIONS[] = {"1", "2", "4", "8", "16", "32", "8 raw", "16 raw"};
    write_picture("two.png", 301, 3, COLORS, 2);
    write_picture("four.png", 301, 3, COLORS, 4);
    const char *assets = "asset color_table \"c\" entries [#FFFFFF, #000000, #FF0000, #0084FF]\n";
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        const char *file = i == 0 ? "two.png" : "four.png";
        assets = format("%sasset image \"i%zu\" file \"%s\" depth %d\n"
                        "asset mtoon \"t%zu\" file \"%s\" depth %s\n",
                        assets, i, file, (int)strtol(OPTIONS[i], NULL, 10), i, file, OPTIONS[i]);
    }
    for (int is_mac = 0; is_mac < 2; is_mac++) {
        const char *folder = is_mac ? "mac" : "windows";
        extracted(build_title(format("title platform %s { %s color_table asset \"c\"; scene }",
                                     folder, assets)),
                  folder);
        for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
            const Bitmap *original = read_picture(i == 0 ? "two.png" : "four.png");
            assert_int_equal(
                count_differences(
                    original, read_picture(format("%s/images/%zu-i%zu.png", folder, 2 * i + 2, i)),
                    0),
                0);
            assert_int_equal(
                count_differences(
                    original,
                    read_picture(format("%s/mtoons/%zu-t%zu/001.png", folder, 2 * i + 3, i)), 0),
                0);
        }
    }
}

TEST(a_pixel_keeps_its_index_where_the_table_repeats_a_colour) {
    build_title("title depth 8 { asset color_table \"c\" entries [#000000, #000000, #000000]\n"
                "asset color_table \"other\" entries [#FF0000, #00FF00, #0000FF]\n"
                "asset image \"i\" size 4, 1 fill #0000FF colors \"other\"\n"
                "color_table asset \"c\"; scene }");
    extracted("title.mpl", "out");
    assert_int_equal(REPRISE("build", "out", "-o", "again.mpl")->status, 0);
    assert_same_file("title.mpl", "again.mpl");
}

TEST(transparent_pixels_take_the_matte_colour) {
    assert_true(picture_write_png(keep_picture(bitmap_create(2, 2)), "clear.png", NULL));
    extracted(build_title("title { scene { image file \"clear.png\" } }"), "out");
    assert_pixel(read_picture("out/images/1-clear.png"), 1, 1, 0xFF00FF, 0);
}

TEST(sounds_texts_midi_and_movies_come_out_as_they_went_in) {
    static const uint32_t INK[] = {0xFFFFFF, 0x000000};
    static const char MIDI[] = "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\4\0\xFF\x2F\0";
    FFMPEG("-f", "lavfi", "-i", "sine=d=0.05:r=8000", "-ac", "2", "-bitexact", "s.wav", "-f",
           "lavfi", "-i", "testsrc=d=0.3:s=16x8:r=10", "-map", "1", "-c:v", "qtrle", "m.mov",
           "-map", "1", "-c:v", "rawvideo", "-pix_fmt", "bgr24", "a.avi");
    write_bytes("tune.mid", MIDI, sizeof MIDI - 1);
    write_text("t.txt", "é\nb\n");
    write_picture("b.png", 11, 3, INK, 2);
    const char *source =
        extracted(build_title("title platform mac { asset text \"b\" bitmap \"b.png\"; scene {\n"
                              "sound file \"s.wav\"; movie file \"m.mov\"; movie file \"a.avi\"\n"
                              "text file \"t.txt\"\n"
                              "midi \"Tune\" when play file \"tune.mid\" } }"),
                  "out");
    assert_contains(source, "movie asset \"m.mov\" size 16, 8");
    assert_int_equal(count_differences(read_picture("b.png"), read_picture("out/text/1-b.png"), 0),
                     0);
    assert_same_file("s.wav", "out/sounds/2-s.wav");
    assert_same_file("m.mov", "out/movies/3-m.mov");
    assert_same_file("a.avi", "out/movies/4-a.avi");
    assert_same_file("t.txt", "out/text/5-t.txt");
    assert_same_file("tune.mid", "out/midi/1-tune.mid");
    assert_int_equal(REPRISE("build", "out", "-o", "again/title.mpl")->status, 0);
    assert_string_equal(extracted("again", "out again"), source);
}

TEST(a_movie_scattered_through_its_segment_is_gathered) {
    FFMPEG("-f", "lavfi", "-i", "testsrc=d=0.3:s=16x8:r=10", "-c:v", "qtrle", "m.mov");
    Bytes built = read_bytes(build_title("title { scene { movie file \"m.mov\" } }"));
    TitleFile *title = title_file_open("title.mpl", NULL);
    DataAsset movie = *title_file_asset(title, 1, NULL);
    movie.size = 0;
    Buffer gathered = {0};
    assert_true(asset_read_movie(title, &movie, &gathered, NULL));
    assert_true(gathered.size < built.size);
    write_bytes("gathered.mov", gathered.data, gathered.size);
    buffer_free(&gathered);
    title_file_close(title);
    FFMPEG("-i", "m.mov", "-i", "gathered.mov", "-map", "0", "-f", "rawvideo", "m.rgb", "-map", "1",
           "-f", "rawvideo", "gathered.rgb");
    assert_same_file("m.rgb", "gathered.rgb");
}

TEST(names_cannot_lead_out_of_the_folder) {
    const char *source = extracted(
        build_title(
            "title { asset image \"../../up\" size 1, 1; asset image \"/tmp/x.png\" size 1, 1\n"
            "asset image \"C:\\\\CON\\x1B[2J\" size 1, 1; scene }"),
        "deep/er/out");
    assert_contains(source, "file \"images/1.png\"");
    assert_contains(source, "file \"images/2-tmp-x.png\"");
    assert_contains(source, "\"C:\\\\CON\\x1B[2J\" file \"images/3-c-con-2j.png\"");
    assert_int_equal(disk_info("deep/er/out/images/1.png").kind, DISK_FILE);
}

TEST(a_damaged_cel_gives_one_warning_and_a_placeholder) {
    Bytes built = read_bytes(build_title("title { asset mtoon \"t\" size 4, 4 cels 3; scene }"));
    uint8_t *bytes = arena_copy(test_arena(), built.data, built.size);
    for (size_t i = 0, found = 0; i + 8 < built.size; i++) {
        if (memcmp(bytes + i, "RLE \1", 5) == 0 && found++ > 0) {
            bytes[i + 7] = 9;
        }
    }
    write_bytes("title.mpl", bytes, built.size);
    const Outcome *run = REPRISE("extract", "title.mpl", "out");
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "cel 2: a cel has the unknown run-length format 0x01000009");
    assert_lacks(run->err, "cel 3");
    assert_contains(read_text("out/main.title"),
                    "cel #808080 size 4, 4\n        cel #808080 size 4, 4\n");
    assert_int_equal(REPRISE("build", "out", "-o", "again.mpl")->status, 0);
}

TEST(sounds_that_all_claim_the_same_bytes_are_not_written_for_ever) {
    enum { SOUNDS = 40, LONG_SIZE = 1000000, SHORT_SIZE = 77 };
    const char *assets = "asset sound \"long\" duration 100 rate 10000 bits 8\n";
    for (int i = 0; i < SOUNDS; i++) {
        assets = format("%sasset sound @%d duration 1 rate %d bits 8\n", assets, i, SHORT_SIZE);
    }
    Bytes built = read_bytes(build_title(format("title { %s scene }", assets)));
    Buffer title = {0};
    buffer_put(&title, built.data, built.size);
    for (size_t i = 4; i + 8 <= built.size; i++) {
        /* A record ends with its position and its size, and the next begins with its type. */
        if (memcmp(built.data + i, (uint8_t[]){SHORT_SIZE, 0, 0, 0, 0x11, 0, 0, 0}, 8) == 0) {
            buffer_patch_u32(&title, i - 4, 0);
            buffer_patch_u32(&title, i, LONG_SIZE);
        }
    }
    write_bytes("title.mpl", title.data, title.size);
    buffer_free(&title);
    const Outcome *run = REPRISE("extract", "title.mpl", "out");
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "its sounds unpack to far more than a title of its size can hold");
}
