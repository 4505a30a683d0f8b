/* StormLib, through its smpq program, is the oracle: it packs what we read, and reads what we pack.
 */
#include "base/buffer.h"
#include "base/maths.h"
#include "files/mpq/format.h"
#include "files/mpq/writer.h"
#include "files/volume.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { SAMPLE_BYTES = 40000, SLOTS_FIELD = 16, BLOCKS_FIELD = 20 };

#define SMPQ(...) assert_int_equal(PROGRAM("smpq", __VA_ARGS__)->status, 0)

/* Words and a few stray bytes: something for each compressor to find. */
static Bytes sample(void) {
    static const char *const WORDS[] = {"tower ", "river ", "the ", "watch\r\n", "\x01\xF7", "Q"};
    char *text = arena_new(test_arena(), SAMPLE_BYTES + 16, 1);
    uint32_t dice = 1;
    for (size_t size = 0; size < SAMPLE_BYTES; size += strlen(text + size)) {
        dice = dice * 1664525 + 1013904223;
        snprintf(text + size, 16, "%s", WORDS[(dice >> 16) % COUNT_OF(WORDS)]);
    }
    return (Bytes){(uint8_t *)text, SAMPLE_BYTES};
}

static Bytes read_from(const char *path, const char *name, uint16_t language) {
    Error error;
    Mpq *archive = mpq_open(path, &error);
    assert_non_null(archive);
    Volume *volume = volume_open_archive(archive);
    Bytes bytes;
    if (!volume_read(volume, name, language, test_arena(), &bytes, &error)) {
        fail_msg("%s", error.message);
    }
    volume_close(volume);
    return bytes;
}

static void assert_same(Bytes actual, Bytes expected) {
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
}

static Buffer packed_sample(void) {
    Buffer out = {0};
    assert_true(mpq_write(&(MpqInput){"dir/a.txt", 0, sample()}, 1, &out, NULL));
    return out;
}

static uint32_t word_at(const Buffer *buffer, size_t offset) {
    uint32_t word = 0;
    memcpy(&word, buffer->data + offset, sizeof word);
    return word;
}

TEST(every_lossless_compression_is_read_plain_or_encrypted) {
    static const char *const METHODS[] = {"none",   "ZLIB",     "BZIP2",      "IMPLODE",
                                          "PKWARE", "HUFFMANN", "ZLIB+PKWARE"};
    static const char *const FLAGS[] = {"-q", "-E", "-EF", "-S"};
    write_bytes("dir/a.txt", sample().data, SAMPLE_BYTES);
    for (size_t i = 0; i < COUNT_OF(METHODS) * COUNT_OF(FLAGS); i++) {
        const char *path = format("%zu.mpq", i);
        SMPQ("-c", "-M", "1", "-C", METHODS[i / COUNT_OF(FLAGS)], FLAGS[i % COUNT_OF(FLAGS)], path,
             "dir/a.txt");
        assert_same(read_from(path, "DIR\\A.TXT", 0), sample());
    }
}

TEST(a_file_in_one_unit_is_read) {
    write_bytes("a.txt", sample().data, SAMPLE_BYTES);
    SMPQ("-c", "-M", "1", "-U", "a.mpq", "a.txt");
    assert_same(read_from("a.mpq", "a.txt", 0), sample());
}

static void write_wave(const char *path, uint16_t channels) {
    Buffer wave = {0};
    buffer_put_text(&wave, "RIFF");
    buffer_put_u32(&wave, 36 + SAMPLE_BYTES);
    buffer_put_text(&wave, "WAVEfmt ");
    const uint32_t fields[] = {16, 1U | (uint32_t)channels << 16, 22050, 44100U * channels,
                               2U * channels | 16U << 16};
    buffer_put(&wave, fields, sizeof fields);
    buffer_put_text(&wave, "data");
    buffer_put_u32(&wave, SAMPLE_BYTES);
    for (int i = 0; i < SAMPLE_BYTES / 2; i++) {
        double loudness =
            i % 3000 < 1500 ? 30000 : 40; /* Jumps, for the codes that move the step. */
        buffer_put_u16(&wave, (uint16_t)(int16_t)(maths_sin(i * (i % 2 ? 0.02 : 0.05)) * loudness));
    }
    write_bytes(path, wave.data, wave.size);
    buffer_free(&wave);
}

TEST(sound_decodes_to_the_same_samples_as_stormlib) {
    static const char *const METHODS[] = {"ADPCM_MONO", "ADPCM_STEREO", "HUFFMANN+ADPCM_MONO",
                                          "HUFFMANN+ADPCM_STEREO"};
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        const char *path = format("%zu.mpq", i);
        write_wave("a.wav", (uint16_t)(1 + i % 2));
        Bytes original = read_bytes("a.wav");
        SMPQ("-c", "-M", "1", "-C", METHODS[i], path, "a.wav");
        SMPQ("-x", "-f", path);
        assert_memory_not_equal(read_bytes("a.wav").data, original.data, original.size);
        assert_same(read_from(path, "a.wav", 0), read_bytes("a.wav"));
    }
}

TEST(a_language_has_its_own_entry_or_the_neutral_one) {
    const MpqInput inputs[] = {{"a.txt", 0x407, {(const uint8_t *)"deutsch", 7}},
                               {"a.txt", 0, {(const uint8_t *)"plain", 5}}};
    Buffer out = {0};
    assert_true(mpq_write(inputs, COUNT_OF(inputs), &out, NULL));
    write_bytes("a.mpq", out.data, out.size);
    buffer_free(&out);
    SMPQ("-x", "-O", "1031", "a.mpq", "a.txt");
    assert_string_equal(read_text("a.txt"), "deutsch");
    assert_string_equal((const char *)read_from("a.mpq", "a.txt", 0x407).data, "deutsch");
    assert_string_equal((const char *)read_from("a.mpq", "a.txt", 0x40C).data, "plain");
}

TEST(an_encrypted_file_is_read_without_its_name) {
    write_bytes("secret.txt", sample().data, SAMPLE_BYTES);
    SMPQ("-c", "-M", "1", "-N", "-A", "-EF", "a.mpq", "secret.txt");
    Mpq *archive = mpq_open("a.mpq", NULL);
    MpqFiles files = {0};
    mpq_all_files(archive, &files);
    Bytes bytes;
    assert_true(files.items[0].is_encrypted);
    assert_true(mpq_read(archive, &files.items[0], NULL, test_arena(), &bytes, NULL));
    assert_same(bytes, sample());
    ARRAY_FREE(&files);
    mpq_close(archive);
}

TEST(stormlib_reads_what_we_pack) {
    const MpqInput inputs[] = {{"dir/a.txt", 0, sample()}, {"empty", 0, {0}}};
    Buffer out = {0};
    buffer_put_zeros(&out, MPQ_HEADER_ALIGNMENT);
    assert_true(mpq_write(inputs, COUNT_OF(inputs), &out, NULL));
    write_bytes("a.mpq", out.data, out.size);
    buffer_free(&out);
    SMPQ("-x", "a.mpq");
    assert_same(read_bytes("dir/a.txt"), sample());
    assert_int_equal(read_bytes("empty").size, 0);
}

TEST(names_that_differ_only_in_case_are_not_packed) {
    const MpqInput inputs[] = {{"a/b", 0, {0}}, {"A\\B", 0, {0}}};
    Buffer out = {0};
    Error error;
    assert_false(mpq_write(inputs, COUNT_OF(inputs), &out, &error));
    assert_contains(error.message, "letter case");
    buffer_free(&out);
}

TEST(a_header_that_lies_behind_a_decoy_still_opens) {
    Buffer real = packed_sample();
    buffer_patch_u32(&real, 4, 0x504F7856);  /* The header's size. */
    buffer_patch_u32(&real, 8, 1);           /* The archive's. */
    buffer_patch_u32(&real, 12, 0x7703FFFF); /* The version, and the unused half of the shift. */
    buffer_patch_u32(&real, 28, 0xFFFFFFFF); /* The number of blocks. */
    Buffer file = {0};
    buffer_put_text(&file, MPQ_SIGNATURE);
    memset(buffer_extend(&file, 1020), 0x7F, 1020);
    buffer_put(&file, real.data, real.size);
    write_bytes("a.w3x", file.data, file.size);
    assert_same(read_from("a.w3x", "dir/a.txt", 0), sample());
    buffer_free(&file);
    buffer_free(&real);
}

TEST(tables_may_lie_before_the_header) {
    Buffer real = packed_sample();
    uint32_t slots = word_at(&real, SLOTS_FIELD);
    Buffer file = {0};
    buffer_put(&file, real.data + slots, real.size - slots);
    buffer_put_zeros(&file, MPQ_HEADER_ALIGNMENT - file.size);
    buffer_patch_u32(&real, BLOCKS_FIELD,
                     word_at(&real, BLOCKS_FIELD) - slots - MPQ_HEADER_ALIGNMENT);
    buffer_patch_u32(&real, SLOTS_FIELD, (uint32_t)-MPQ_HEADER_ALIGNMENT);
    buffer_put(&file, real.data, slots);
    write_bytes("a.w3x", file.data, file.size);
    assert_same(read_from("a.w3x", "dir/a.txt", 0), sample());
    buffer_free(&file);
    buffer_free(&real);
}

static const char *failure_of(Bytes file) {
    Error error = {0};
    Mpq *archive = mpq_open_bytes(file, "a.w3x", &error);
    MpqFile found;
    Bytes bytes;
    if (archive && mpq_find(archive, "dir/a.txt", 0, &found)) {
        mpq_read(archive, &found, "dir/a.txt", test_arena(), &bytes, &error);
    }
    mpq_close(archive);
    return format("%s", error.message);
}

TEST(damage_is_an_error_that_names_the_file) {
    Buffer file = packed_sample();
    assert_contains(failure_of((Bytes){file.data, file.size / 2}), "a.w3x: the archive is damaged");
    assert_contains(failure_of((Bytes){file.data + 1, file.size - 1}), "a.w3x: not an MPQ");
    memset(file.data + 200, 0xFF, 100);
    assert_contains(failure_of(buffer_bytes(&file)), "a.w3x: dir/a.txt is damaged");
    buffer_free(&file);
}

TEST(a_file_that_claims_to_be_huge_is_refused_before_it_is_unpacked) {
    Buffer file = packed_sample();
    MpqCipher cipher;
    mpq_cipher_init(&cipher);
    uint32_t key = mpq_hash(&cipher, "(block table)", MPQ_HASH_KEY);
    uint32_t blocks = word_at(&file, BLOCKS_FIELD);
    mpq_decrypt(&cipher, file.data + blocks, file.size - blocks, key);
    buffer_patch_u32(&file, blocks + offsetof(MpqBlock, size), 200 << 20);
    mpq_encrypt(&cipher, file.data + blocks, file.size - blocks, key);
    assert_contains(failure_of(buffer_bytes(&file)), "the limit is");
    buffer_free(&file);
}
