#include "base/buffer.h"
#include "media/picture.h"
#include "support/pictures.h"

static Bitmap *decode(Buffer *file) {
    write_bytes("picture", file->data, file->size);
    buffer_free(file);
    return read_picture("picture");
}

static Buffer blp_header(uint32_t content, uint32_t alpha_bits, uint32_t width, uint32_t height,
                         uint32_t offset, uint32_t size) {
    Buffer file = {0};
    buffer_put_text(&file, "BLP1");
    uint32_t fields[] = {content, alpha_bits, width, height, 5, 0, offset, [22] = size, [37] = 0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        buffer_put_u32(&file, fields[i]);
    }
    return file;
}

static Buffer paletted_blp(void) {
    Buffer file = blp_header(1, 4, 2, 1, 156 + 1024, 3);
    buffer_put_u32(&file, 0x102030);
    buffer_put_u32(&file, 0xA0B0C0);
    buffer_put_zeros(&file, 1024 - 8);
    buffer_put(&file, "\1\0\x3F", 3);
    return file;
}

static Buffer dxt_dds(const char *code, const char *block, size_t size) {
    Buffer file = {0};
    buffer_put_text(&file, "DDS ");
    buffer_put_zeros(&file, 124);
    buffer_patch_u32(&file, 12, 1);
    buffer_patch_u32(&file, 16, 3);
    buffer_patch_u32(&file, 80, 4);
    buffer_patch_u32(&file, 84, (uint32_t)(code[0] | code[1] << 8 | code[2] << 16 | code[3] << 24));
    buffer_put(&file, block, size);
    return file;
}

TEST(paletted_blp_has_its_alpha_after_the_indices) {
    Buffer file = paletted_blp();
    Bitmap *bitmap = decode(&file);
    assert_pixel(bitmap, 0, 0, 0xA0B0C0, 0);
    assert_pixel(bitmap, 1, 0, 0x102030, 0);
    assert_int_equal(bitmap->pixels[0].a, 0xFF);
    assert_int_equal(bitmap->pixels[1].a, 0x33);
}

TEST(jpeg_blp_joins_its_shared_header_and_swaps_red_and_blue) {
    FFMPEG("-f", "lavfi", "-i", "color=0xC04010:s=16x16", "-frames:v", "1", "a.jpg");
    Bytes jpeg = read_bytes("a.jpg");
    assert_pixel(read_picture("a.jpg"), 8, 8, 0xC04010, 6);
    Buffer file = blp_header(0, 0, 16, 16, 156 + 4 + 20 + 7, (uint32_t)jpeg.size - 20);
    buffer_put_u32(&file, 20);
    buffer_put(&file, jpeg.data, 20);
    buffer_put_zeros(&file, 7);
    buffer_put(&file, jpeg.data + 20, jpeg.size - 20);
    assert_pixel(decode(&file), 8, 8, 0x1040C0, 6);
}

TEST(dxt1_is_clear_only_when_its_colours_ascend) {
    Buffer opaque = dxt_dds("DXT1", "\x00\xF8\x1F\x00\x34\0\0\0", 8);
    Bitmap *bitmap = decode(&opaque);
    assert_pixel(bitmap, 0, 0, 0xFF0000, 0);
    assert_pixel(bitmap, 1, 0, 0x0000FF, 0);
    assert_pixel(bitmap, 2, 0, 0x5500AA, 0);
    Buffer clear = dxt_dds("DXT1", "\x1F\x00\x00\xF8\x34\0\0\0", 8);
    assert_int_equal(decode(&clear)->pixels[2].a, 0);
}

TEST(dxt5_ramps_its_alpha) {
    Buffer file = dxt_dds("DXT5", "\xE0\x00\x88\0\0\0\0\0\x00\xF8\x1F\x00\0\0\0\0", 16);
    Bitmap *bitmap = decode(&file);
    assert_int_equal(bitmap->pixels[0].a, 0xE0);
    assert_int_equal(bitmap->pixels[1].a, 0);
    assert_int_equal(bitmap->pixels[2].a, 0xC0);
}

TEST(tga_agrees_with_ffmpeg_in_every_layout) {
    FFMPEG("-f", "lavfi", "-i", "testsrc=s=33x17", "-frames:v", "1", "a.png", "-frames:v", "1",
           "-pix_fmt", "bgra", "runs.tga", "-frames:v", "1", "-pix_fmt", "bgr24", "-rle", "0",
           "plain.tga");
    assert_int_equal(count_differences(read_picture("a.png"), read_picture("runs.tga"), 0), 0);
    assert_int_equal(count_differences(read_picture("a.png"), read_picture("plain.tga"), 0), 0);
}

TEST(png_keeps_pixels_and_alpha) {
    Bitmap *bitmap = keep_picture(bitmap_create(3, 2));
    bitmap->pixels[4] = (Rgba){10, 200, 30, 77};
    assert_true(picture_write_png(bitmap, "a.png", NULL));
    assert_int_equal(count_differences(read_picture("a.png"), bitmap, 0), 0);
}

TEST(every_cut_of_a_picture_is_an_error_that_names_it) {
    Buffer files[] = {paletted_blp(), dxt_dds("DXT1", "\0\0\0\0\0\0\0\0", 8)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 0; size < files[i].size; size++) {
            Error error;
            assert_null(picture_decode(files[i].data, size, "cut.blp", &error));
            assert_contains(error.message, "cut.blp: ");
        }
        buffer_free(&files[i]);
    }
}

TEST(a_huge_size_is_refused) {
    Buffer file = paletted_blp();
    buffer_patch_u32(&file, 12, 0x80000000);
    Error error;
    assert_null(picture_decode(file.data, file.size, "huge.blp", &error));
    assert_contains(error.message, "2147483648x1");
    buffer_free(&file);
}
