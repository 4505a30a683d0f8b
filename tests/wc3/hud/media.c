/* How the HUD's pictures are named, numbered and bound. */
#include "support/hud.h"
#include "support/pictures.h"
#include "wc3/map_clients.h"
#include "wc3/map_runtime.h"

#define PROBE                                                                                      \
    "set probe = BlzCreateFrameByType(\"BACKDROP\", \"Probe\", " GAME_UI ", \"\", 0)\n"            \
    "call BlzFrameSetAbsPoint(probe, FRAMEPOINT_CENTER, 0.4, 0.3)\n"                               \
    "call BlzFrameSetSize(probe, 0.2, 0.1)\n"
#define RACES                                                                                      \
    FUNCTION("config", "call SetPlayerRacePreference(Player(0), RACE_PREF_HUMAN)\n"                \
                       "call SetPlayerRacePreference(Player(1), RACE_PREF_ORC)")

/* Makes that many frames, each with a picture of its own. */
static const char *write_gallery(int count) {
    return write_script(
        "framehandle probe\ninteger n = 0",
        format(FUNCTION("Add", "loop\n" PROBE "set n = n + 1\n"
                               "call BlzFrameSetTexture(probe, \"Card\" + I2S(n), 0, true)\n"
                               "exitwhen n >= %d\nendloop"),
               count),
        "call At(0.5, function Add)");
}

TEST(indices_last_for_one_level) {
    write_script_to("next.j", "", "", "");
    const Outcome *run = TRACE(write_gallery(2100), "--do", "wait 1; hud; map next.j; hud");
    assert_contains(hud_field(run, 0, "images"), "\"Card2100\"");
    assert_lacks(hud_field(run, 1, "images"), "Card");
    assert_contains(hud_field(run, 1, "images"), "HumanUITile01");
}

TEST(a_full_image_table_is_an_error_and_leaves_the_frame_out) {
    const Outcome *run =
        TRACE(write_gallery(MEDIA_MAX), "--set", "op_limit=0", "--do", "wait 0.6; hud");
    assert_string_equal(fields(run, "error", "kind"), "media_table_full\n");
    assert_lacks(hud_field(run, 0, "images"), format("\"Card%d\"", MEDIA_MAX));
    assert_lacks(hud_field(run, 0, "frames"), "\"text\":null,\"texture\":\"\"");
    assert_int_equal(run->status, 1);
}

TEST(definitions_are_parsed_once_a_level_and_never_for_an_unwatched_run) {
    Trace trace = {0};
    RuntimeOptions options = {
        .path = write_script("", "", ""), .width = 800, .height = 600, .trace = &trace};
    Runtime *runtime = MAP_RUNTIME.open(&options, NULL);
    MAP_RUNTIME.start(runtime);
    MAP_RUNTIME.advance(runtime, TIME_SECOND);
    const Seat *seat = map_server(runtime)->seats[0];
    assert_null(seat->frames);
    assert_null(((MapRuntime *)runtime)->clients);
    map_clients_exchange(runtime, UPDATE_LAYERS);
    const FdfLibrary *library = seat->frames->stock;
    uint32_t parsed = library->parse_count;
    MAP_RUNTIME.advance(runtime, 3 * TIME_SECOND);
    assert_ptr_equal(seat->frames->stock, library);
    assert_int_equal(library->parse_count, parsed);
    assert_int_equal(library->faults.count, 0);
    MAP_RUNTIME.close(runtime);
    trace_free(&trace);
}

TEST(a_new_level_rebinds_a_name_to_its_own_file) {
    const char *script = PROBE "call BlzFrameSetTexture(probe, \"flat.tga\", 0, true)";
    write_script_to("a/war3map.j", "framehandle probe", "", script);
    write_script_to("b/war3map.j", "framehandle probe", "", script);
    write_flat_picture("a/flat.tga", 0xc02010);
    write_flat_picture("b/flat.tga", 0x1020c0);
    TRACE("a", "--size", "320x240", "--do", "screenshot a.png; map b; screenshot b.png");
    assert_pixel(read_picture("a.png"), 160, 120, 0xc02010, 0);
    assert_pixel(read_picture("b.png"), 160, 120, 0x1020c0, 0);
}

TEST(a_missing_or_broken_picture_gives_one_warning) {
    write_script_to("a/war3map.j", "framehandle probe", "",
                    PROBE "call BlzFrameSetTexture(probe, \"gone.blp\", 0, true)\n" PROBE
                          "call BlzFrameSetTexture(probe, \"bad.blp\", 0, true)");
    write_text("a/bad.blp", "BLP1");
    const char *warnings =
        TRACE("a", "--size", "320x240", "--do", "screenshot a.png; map a; screenshot b.png")->err;
    const char *second = strchr(warnings, '\n') + 1;
    assert_contains(warnings, "there is no file \"gone.blp\"; a placeholder is drawn\n");
    assert_contains(second, "bad.blp");
    assert_string_equal(strchr(second, '\n'), "\n");
}

TEST(tabs_and_command_card_are_the_same_after_a_load) {
    write_script("",
                 FUNCTION("Other",
                          "call ClearSelection()\n"
                          "call SelectUnit(CreateUnit(Player(0), 'hbar', 900, 0, 0), true)"),
                 "call SelectUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0), true)\n"
                 "call At(2, function Other)");
    const char *const editions[] = {"--roc", "--tft"};
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        const Outcome *run = TRACE("case.j", editions[i], "--do",
                                   "wait 1; hud; save ./q; wait 2; hud; load ./q; hud");
        assert_contains(hud_layer(run, 0, "console"), "Quests (");
        assert_contains(hud_layer(run, 0, "commands"), "BTNMove");
        assert_lacks(hud_layer(run, 1, "commands"), "BTNMove");
        assert_contains(hud_layer(run, 1, "commands"), "BTNRally");
        assert_string_equal(hud_field(run, 2, "frames"), hud_field(run, 0, "frames"));
    }
}

TEST(skin_keys_follow_the_recipients_race_and_the_maps_own_skin) {
    write_text("map/war3mapSkin.txt", "[CustomSkin]\nConsoleTexture04=Own\\Corner.blp\n");
    write_script_to("map/war3map.j", "", RACES, "");
    const Outcome *run = TRACE("map", "--players", "0,1", "--do", "hud");
    assert_contains(hud_field(run, 0, "images"), "HumanUITile01");
    assert_contains(hud_field(run, 1, "images"), "OrcUITile01");
    assert_lacks(hud_field(run, 1, "images"), "HumanUITile");
    assert_contains(hud_field(run, 1, "images"), "Corner.blp");
}

TEST(a_missing_wide_tile_takes_its_path_from_its_sibling) {
    write_text("map/UI/war3skins.txt",
               "[Human]\nConsoleTexture05=A05\\Marble05.blp\n[Orc]\nConsoleTexture06=Bone06\n");
    write_script_to("map/war3map.j", "", RACES, "");
    const Outcome *run = TRACE("map", "--players", "0,1", "--do", "hud");
    assert_contains(hud_field(run, 0, "images"), "\"A05\\\\Marble06.blp\"");
    assert_contains(hud_field(run, 1, "images"), "\"Bone05\"");
}

TEST(wide_tiles_are_sent_once_a_wide_size_has_held) {
    const Outcome *run =
        TRACE(write_script("", "", ""), "--size", "800x600", "--do",
              "hud; resize 1920x1080; wait 0.2; resize 1600x900; wait 0.24; hud; wait 0.01; hud");
    assert_string_equal(fields(run, "hud", "canvas"), "standard\nstandard\nwide\n");
    assert_lacks(hud_field(run, 1, "images"), "Tile05");
    assert_contains(hud_frames(run, 2, "Tile05"), "[-184,0,200,48]");
    assert_string_equal(
        fields(TRACE("case.j", "--size", "1600x900", "--do", "hud"), "hud", "canvas"), "wide\n");
}

TEST(a_console_without_wide_tiles_stretches) {
    write_text("map/UI/FrameDef/UI/ConsoleUI.fdf",
               "Frame \"SIMPLEFRAME\" \"ConsoleUI\" { Texture \"Half\" { File \"a\", Width 0.4, "
               "Height 0.3, Anchor TOPLEFT, 0, 0, } }");
    write_script_to("map/war3map.j", "", "", "");
    const Outcome *run = TRACE("map", "--size", "1920x1080", "--do", "hud");
    assert_string_equal(fields(run, "hud", "canvas"), "standard\n");
    assert_contains(hud_frame(run, 0, "Half"), "[0,0,960,540]");
}

TEST(looking_at_the_hud_changes_nothing_in_the_run) {
    write_script("", "", "call SelectUnit(CreateUnit(Player(0), 'Hpal', 0, 0, 0), true)");
    assert_string_equal(fields(TRACE("case.j", "--size", "320x240", "--do",
                                     "wait 1; hud; screenshot a.png; wait 1"),
                               "summary", "digest"),
                        fields(TRACE("case.j", "--do", "wait 2"), "summary", "digest"));
}
