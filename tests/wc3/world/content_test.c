#include "base/text.h"
#include "files/disk.h"
#include "files/mpq/writer.h"
#include "support/map_files.h"
#include "wc3/world/content/sounds.h"
#include "wc3/world/content/strings.h"
#include "wc3/world/data/tables.h"

static const char SCRIPT[] = "function main takes nothing returns nothing\nendfunction\n";
static const char *const DATA[] = {"data"};

static Content *open_with(ContentOptions options) {
    options.built_in_data_only = true;
    Error error;
    Content *content = content_open(&options, &error);
    if (!content) {
        fail_msg("%s", error.message);
    }
    return content;
}

static const char *failure_of(ContentOptions options) {
    options.built_in_data_only = true;
    Error error;
    assert_null(content_open(&options, &error));
    return format("%s", error.message);
}

static const char *file_text(const Content *content, const char *name) {
    Bytes bytes;
    return vfs_read(content_files(content), name, test_arena(), &bytes, NULL)
               ? (const char *)bytes.data
               : "absent";
}

static void write_archive(const char *path, const MpqInput *inputs, size_t count) {
    Buffer out = {0};
    assert_true(mpq_write(inputs, count, &out, NULL));
    write_bytes(path, out.data, out.size);
    buffer_free(&out);
}

static MpqInput entry(const char *name, const char *text) {
    return (MpqInput){name, 0, {(const uint8_t *)text, strlen(text)}};
}

TEST(a_bare_script_gets_flat_walkable_ground) {
    write_text("script without an extension", SCRIPT);
    assert_true(content_recognise("script without an extension"));
    Content *content = open_with((ContentOptions){.path = "script without an extension"});
    assert_int_equal(content_language(content), SCRIPT_JASS);
    assert_false(content_has_info(content));
    assert_float_equal(content_terrain(content)->left, -4096, 0);
    assert_int_equal(content_pathing(content)->columns, 256);
    assert_false(content_pathing(content)->cells[0] & PATHING_NO_WALK);
    assert_null(content_script(content, SCRIPT_BLIZZARD)->text.data);
    content_close(content);
}

TEST(the_map_lies_over_its_campaign_over_the_data) {
    write_packed("saga/war3campaign.w3f", campaign_bytes("One.w3x", "Two.w3x"));
    write_text("saga/one.w3x/Scripts/War3Map.J", SCRIPT);
    write_text("saga/one.w3x/a", "map");
    write_archive("saga/Two.w3x", (MpqInput[]){entry("war3map.lua", "")}, 1);
    write_text("saga/a", "campaign");
    write_text("saga/b", "campaign");
    write_text("data/b", "data");
    write_text("data/c", "data");
    ContentOptions options = {.path = "saga", .data_folders = DATA, .data_folder_count = 1};
    Content *content = open_with(options);
    assert_string_equal(format("%s %s %s", file_text(content, "a"), file_text(content, "b"),
                               file_text(content, "c")),
                        "map campaign data");
    assert_string_equal(content_script(content, SCRIPT_MAP)->name,
                        "saga/one.w3x/Scripts/War3Map.J");
    assert_true(content_has_chapter(content, "Maps\\two.w3x"));
    content_close(content);
    options.chapter = "2";
    content = open_with(options);
    assert_int_equal(content_language(content), SCRIPT_LUA);
    assert_string_equal(content_options(content)->chapter, "Two.w3x");
    content_close(content);
    options.chapter = "3";
    assert_contains(failure_of(options), "has no map \"3\"");
}

TEST(each_edition_has_its_archives_and_data_set) {
    Buffer map = {0};
    MpqInput map_files[] = {entry("war3map.j", SCRIPT), {"war3map.w3i", 0, map_info_bytes("", 0)}};
    assert_true(mpq_write(map_files, 2, &map, NULL));
    MpqInput base[] = {
        entry("a", "roc"), entry("b", "roc"), {"Maps\\m.w3m", 0, buffer_bytes(&map)}};
    write_archive("data/war3.mpq", base, 3);
    buffer_free(&map);
    write_archive("data/War3x.mpq", (MpqInput[]){entry("a", "tft"), entry("b", "tft")}, 2);
    write_archive("data/War3Patch.mpq",
                  (MpqInput[]){entry("b", "patch"), entry("c", "melee"),
                               entry("Custom_V0\\c", "custom0"), entry("Custom_V1\\c", "custom1")},
                  4);
    const char *expected[] = {"tft patch custom1", "roc patch custom0", "tft patch custom1"};
    for (Edition edition = EDITION_OF_MAP; edition <= EDITION_TFT; edition++) {
        Content *content = open_with((ContentOptions){.path = "maps/M.w3m",
                                                      .data_folders = DATA,
                                                      .data_folder_count = 1,
                                                      .edition = edition});
        assert_string_equal(format("%s %s %s", file_text(content, "a"), file_text(content, "b"),
                                   file_text(content, "c")),
                            expected[edition]);
        content_close(content);
    }
}

TEST(an_install_under_wine_is_discovered) {
    write_text("wine/drive_c/Program Files (x86)/Warcraft III/Scripts/common.j", "found");
    const char *prefix = format("WINEPREFIX=%s", disk_absolute(test_arena(), "wine"));
    PROGRAM("env", "-u", "REPRISE_DATA", prefix, build_path("reprise"), "data", "export", "out");
    assert_string_equal(read_text("out/Scripts/common.j"), "found");
}

TEST(what_cannot_be_opened_is_named_with_the_cause) {
    write_text("empty.w3x", "");
    write_text("folder/readme", "");
    write_text("data/.build.info", "");
    write_text("map/war3map.j", SCRIPT);
    write_text("map/war3map.w3e", "W3E!");
    assert_contains(failure_of((ContentOptions){"empty.w3x"}), "empty.w3x: the file is empty");
    assert_contains(failure_of((ContentOptions){"folder"}), "holds no war3map.j");
    assert_contains(failure_of((ContentOptions){"map"}), "map/war3map.w3e: terrain");
    assert_contains(failure_of((ContentOptions){"map", .locale = "de"}), "not a locale");
    assert_contains(failure_of((ContentOptions){"map", NULL, DATA, 1}),
                    "Extract the folder war3.w3mod");
}

TEST(translations_come_from_folders_and_from_language_entries) {
    MpqInput files[] = {entry("war3map.j", SCRIPT),
                        entry("war3map.wts", "STRING 1\n{\nSpies\n}\nSTRING 2\n{\nTwo\n}"),
                        entry("_Locales\\deDE.w3mod\\war3map.wts", "STRING 1\n{\nSp\xE4her\n}"),
                        entry("war3map.wts", "STRING 1\n{\nEspions\n}")};
    files[3].language = 0x40C;
    write_archive("map.w3x", files, COUNT_OF(files));
    Content *content = open_with((ContentOptions){.path = "map.w3x"});
    assert_string_equal(strings_resolve(content_strings(content, "ruRU"), "TRIGSTR_1"), "Spies");
    assert_string_equal(strings_resolve(content_strings(content, "frFR"), "TRIGSTR_1"), "Espions");
    assert_null(content_warning(content, 0));
    assert_string_equal(strings_resolve(content_strings(content, "deDE"), "TRIGSTR_1"), "Späher");
    assert_string_equal(strings_resolve(content_strings(content, "deDE"), "TRIGSTR_2"), "");
    assert_contains(content_warning(content, 0)->message, "not UTF-8");
    assert_int_equal(content_locales(content).count, 2);
    content_close(content);
}

TEST(translations_past_the_limit_are_left_out_with_a_warning) {
    write_text("map/war3map.j", SCRIPT);
    for (int i = 0; i < 300; i++) {
        write_text(format("map/_Locales/%c%cQQ.w3mod/war3map.wts", 'a' + i / 26, 'a' + i % 26), "");
    }
    Content *content = open_with((ContentOptions){.path = "map"});
    assert_int_equal(content_locales(content).count, 256);
    assert_contains(content_warning(content, 0)->message, "limit of 256");
    content_close(content);
}

TEST(the_maps_interface_settings_lie_over_the_games_texts) {
    write_text("data/UI/FrameDef/GlobalStrings.fdf",
               "StringList { GOLD \"Gold\", WOOD \"Wood\", }");
    write_text("data/Units/CommandStrings.txt", "[Errors]\nNofood=a,b,c,d\nNomana=Wait, then cast");
    write_text("data/UI/war3skins.txt", "[Default]\nA=any\nB=any\n[Orc]\nA=orc\nB=orc");
    write_text("map/war3map.j", SCRIPT);
    write_text("map/war3map.wts", "STRING 1\n{\nCoins\n}");
    write_text("map/war3mapSkin.txt", "[FrameDef]\nGOLD=TRIGSTR_001\n[CustomSkin]\nB=own");
    Content *content = open_with((ContentOptions){"map", NULL, DATA, 1});
    const Strings *strings = content_strings(content, NULL);
    assert_string_equal(strings_localized(strings, "GOLD"), "Coins");
    assert_string_equal(strings_localized(strings, "WOOD"), "Wood");
    assert_string_equal(strings_localized(strings, "OTHER"), "OTHER");
    assert_string_equal(strings_command_error(strings, "Nofood", 2), "b");
    assert_string_equal(strings_command_error(strings, "Nomana", 2), "Wait, then cast");
    assert_string_equal(strings_command_error(strings, "Nogold", 2), "You need more gold.");
    assert_string_equal(strings_skin(strings, "A", 2), "orc");
    assert_string_equal(strings_skin(strings, "A", 1), "any");
    assert_string_equal(strings_skin(strings, "B", 2), "own");
    content_close(content);
}

TEST(a_sound_label_gives_its_files) {
    write_text("data/UI/SoundInfo/AnimSounds.slk",
               "ID\nC;X2;Y1;K\"FileNames\"\nC;X3;K\"DirectoryBase\"\nC;X4;K\"Volume\"\n"
               "C;X1;Y2;K\"Step\"\nC;X2;K\"a.wav,b.wav\"\nC;X3;K\"Sound\\\"\nC;X4;K70");
    Content *content = open_with((ContentOptions){NULL, NULL, DATA, 1});
    assert_string_equal(content_sound(content, "step")->paths.items[1], "Sound\\b.wav");
    assert_int_equal(content_sound(content, "step")->volume, 70);
    assert_null(content_sound(content, "other"));
    content_close(content);
}

static uint64_t hash_of(const char *path) {
    Content *content = open_with((ContentOptions){.path = path});
    uint64_t hash = content_hash(content);
    content_close(content);
    return hash;
}

TEST(the_hash_survives_packing_but_not_an_edit) {
    write_text("map/war3map.j", SCRIPT);
    write_archive("map.w3x", (MpqInput[]){entry("war3map.j", SCRIPT)}, 1);
    assert_int_equal(hash_of("map"), hash_of("map.w3x"));
    write_text("map/war3mapMisc.txt", "[Misc]\nMaxHeroLevel=20");
    assert_int_not_equal(hash_of("map"), hash_of("map.w3x"));
}

TEST(keys_past_the_limit_of_a_section_are_left_out_with_a_warning) {
    Buffer text = {0};
    buffer_put_text(&text, "[Misc]\n");
    for (int i = 0; i < 70000; i++) {
        buffer_format(&text, "Key%d=1\n", i);
    }
    write_text("map/war3map.j", SCRIPT);
    write_text("map/war3mapMisc.txt", buffer_text(&text));
    buffer_free(&text);
    Content *content = open_with((ContentOptions){.path = "map"});
    assert_true(tables_constant(content_tables(content), "Key0") == 1);
    assert_true(tables_constant(content_tables(content), "Key69999") == 0);
    assert_contains(content_warning(content, 0)->message, "65536 in a section");
    content_close(content);
}
