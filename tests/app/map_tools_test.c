#include "files/disk.h"
#include "files/mpq/writer.h"
#include "support/map_files.h"

#include <string.h>

static void write_map(const char *folder) {
    write_packed(format("%s/war3map.w3i", folder), map_info_bytes("TRIGSTR_1", 0));
    write_text(format("%s/war3map.j", folder), "call Load(\"Art\\\\Tower.mdl\")");
    write_text(format("%s/war3map.wts", folder), "STRING 1\n{\nFord\x1b[2J\n}");
    write_text(format("%s/_Locales/deDE.w3mod/war3map.wts", folder), "STRING 1\n{\nFurt\n}");
    write_text(format("%s/Art/Tower.mdx", folder), "model");
    write_text(format("%s/.git/HEAD", folder), "");
}

TEST(a_folder_survives_building_and_extracting) {
    write_map("map");
    assert_int_equal(REPRISE("build", "map", "-o", "map/out.w3x")->status, 0);
    Bytes first = read_bytes("map/out.w3x");
    assert_memory_equal(first.data, "HM3W\0\0\0\0Ford", 12);
    assert_int_equal(REPRISE("build", "map", "-o", "map/out.w3x")->status, 0);
    assert_memory_equal(read_bytes("map/out.w3x").data, first.data, first.size);
    assert_contains(PROGRAM("smpq", "-l", "map/out.w3x")->out, "Art/Tower.mdx");
    assert_int_equal(REPRISE("extract", "map/out.w3x", "again")->status, 0);
    assert_int_equal(PROGRAM("diff", "-r", "-x", ".git", "-x", "out.w3x", "map", "again")->status,
                     0);
    assert_contains(REPRISE("extract", "map/out.w3x", "again")->err, "--force");
}

TEST(inspect_shows_a_map_as_harmless_text_or_json) {
    write_map("map");
    const char *text = REPRISE("inspect", "map")->out;
    assert_contains(text, "name: Ford\\x1b[2J\n");
    assert_contains(text, "translations: deDE\n");
    assert_contains(text, "  0   user        orc   Allies  Host\n");
    assert_contains(REPRISE("inspect", "map", "--json")->out, "\"author\": \"Ada\"");
    assert_int_equal(REPRISE("inspect", "map/Art/Tower.mdx")->status, 2);
}

TEST(a_campaign_packs_the_maps_that_are_folders) {
    write_packed("saga/war3campaign.w3f", campaign_bytes("One.w3x", "Two.w3x"));
    write_map("saga/One.w3x");
    assert_contains(REPRISE("build", "saga", "-o", "saga.w3n")->err, "Two.w3x is not there");
    write_map("saga/Two.w3x");
    assert_int_equal(REPRISE("build", "saga", "-o", "saga.w3n")->status, 0);
    assert_contains(REPRISE("inspect", "saga.w3n")->out, "One.w3x  One      Dawn");
    assert_int_equal(PROGRAM("smpq", "-x", "saga.w3n")->status, 0);
    assert_contains(REPRISE("inspect", "Two.w3x")->out, "author: Ada");
}

TEST(names_without_a_list_are_recovered_from_what_mentions_them) {
    write_map(".");
    const MpqInput inputs[] = {{"secret", 0, packed_fields("r", "unmentioned")},
                               {"war3map.j", 0, read_bytes("war3map.j")},
                               {"Art/Tower.mdx", 0, read_bytes("Art/Tower.mdx")}};
    Buffer out = {0};
    assert_true(mpq_write(inputs, COUNT_OF(inputs), &out, NULL));
    /* The list is the last file, and too short to be compressed. */
    size_t list_end = out.data[16] | (size_t)out.data[17] << 8;
    size_t list_size = strlen("secret..war3map.j..Art/Tower.mdx..");
    memset(out.data + list_end - list_size, 0, list_size);
    write_bytes("a.w3x", out.data, out.size);
    buffer_free(&out);
    assert_int_equal(REPRISE("extract", "a.w3x", "out")->status, 0);
    assert_string_equal(read_text("out/Art/Tower.mdx"), "model");
    assert_string_equal(read_text("out/_unnamed/000000"), "unmentioned");
}

TEST(extracted_names_stay_in_their_folder) {
    Buffer out = {0};
    assert_true(mpq_write(&(MpqInput){"..\\escaped", 0, {0}}, 1, &out, NULL));
    write_bytes("a.mpq", out.data, out.size);
    buffer_free(&out);
    assert_string_equal(REPRISE("extract", "a.mpq", "out")->out, "1 files written\n");
    assert_int_equal(disk_info("escaped").kind, DISK_ABSENT);
}

TEST(data_export_takes_the_newest_text_files_and_no_art) {
    write_text("Units/UnitData.slk", "old");
    write_text("Units/Guard.mdx", "art");
    write_text("game/readme.txt", "");
    PROGRAM("smpq", "-c", "-M", "1", "game/War3.mpq", "Units/UnitData.slk", "Units/Guard.mdx");
    write_text("Units/UnitData.slk", "new");
    write_text("Custom_V1/Units/UnitData.slk", "custom");
    PROGRAM("smpq", "-c", "-M", "1", "game/War3Patch.mpq", "Units/UnitData.slk",
            "Custom_V1/Units/UnitData.slk");
    assert_contains(REPRISE("data", "export", "out", "--data", "game")->out, "2 files");
    assert_string_equal(read_text("out/Units/UnitData.slk"), "new");
    assert_string_equal(read_text("out/Custom_V1/Units/UnitData.slk"), "custom");
}
