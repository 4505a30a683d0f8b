/* Dialogue, as the client is sent it and draws it. */
#include "support/hud.h"
#include "support/pictures.h"

#include <string.h>

#define SCENE(color)                                                                               \
    "call SetCinematicScene('Hpal', ConvertPlayerColor(" color "), \"Warden\", \"Hold.\", 6, 2)\n"

TEST(a_transmission_takes_the_layers_of_the_mode) {
    const Outcome *run = TRACE(write_script("", "", SCENE("1")), "--do",
                               "hud; eval \"call ShowInterface(false, 0)\"; hud");
    assert_contains(hud_layer(run, 0, "message"), "Warden:|r Hold.");
    assert_contains(hud_layer(run, 0, "portrait"), "\"model\"");
    assert_string_equal(hud_layer(run, 0, "cinematic"), "");
    assert_contains(hud_frame(run, 1, "CinematicDialogueText"), "Hold.");
    assert_contains(hud_frame(run, 1, "CinematicPortrait"), "\"model\"");
    assert_string_equal(hud_layer(run, 1, "message"), "");
    assert_string_equal(hud_layer(run, 1, "console"), "");
}

TEST(the_portrait_talks_then_rests_then_gives_way_to_the_selection) {
    write_script("", "",
                 "call SelectUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0), true)\n" SCENE("5"));
    const Outcome *run = TRACE("case.j", "--do", "wait 1; hud; wait 2; hud; wait 4; hud");
    assert_contains(hud_frame(run, 0, "Portrait"),
                    "\"animation\":\"Portrait Talk\",\"team_color\":5");
    assert_contains(hud_frame(run, 1, "Portrait"), "\"animation\":\"Portrait\",\"team_color\":5");
    assert_contains(hud_frame(run, 2, "Portrait"), "\"team_color\":0");
}

TEST(every_colour_tints_both_portraits_and_none_wraps) {
    write_script("", "function Speak takes integer c returns nothing\n" SCENE("c") "endfunction\n",
                 "");
    const Outcome *run =
        TRACE("case.j", "--do",
              "eval \"call Speak(23)\"; hud; eval \"call Speak(26)\"; hud;"
              "eval \"call ShowInterface(false, 0)\"; eval \"call Speak(24)\"; hud");
    assert_contains(hud_frame(run, 0, "Portrait"), "\"team_color\":23");
    assert_contains(hud_frame(run, 1, "Portrait"), "\"team_color\":0");
    assert_contains(hud_frame(run, 2, "CinematicPortrait"), "\"team_color\":24");
}

TEST(a_portraits_model_may_be_numbered_above_255) {
    write_script("framehandle f\ninteger n = 0", FUNCTION("Speak", SCENE("1")),
                 "loop\nset f = BlzCreateFrameByType(\"SPRITE\", \"\", " GAME_UI ", \"\", 0)\n"
                 "call BlzFrameSetAllPoints(f, " GAME_UI
                 ")\ncall BlzFrameSetModel(f, \"M\" + I2S(n), 0)\n"
                 "set n = n + 1\nexitwhen n == 300\nendloop\ncall At(1, function Speak)");
    const char *late = hud_frame(TRACE("case.j", "--do", "wait 1.5; hud"), 0, "Portrait");
    assert_contains(late, "\"model\":\"");
    assert_string_equal(
        late, hud_frame(TRACE(write_script("", "", SCENE("1")), "--do", "hud"), 0, "Portrait"));
}

TEST(a_command_error_has_its_own_layer_and_is_replaced) {
    write_script(
        "", "",
        "call SelectUnit(CreateUnit(Player(0), 'hbar', 0, 0, 0), true)\ncall Say(\"note\")\n"
        "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 9)");
    const Outcome *run =
        TRACE("case.j", "--do",
              "wait 0.2; click 0 CommandButton_0; hud;"
              "eval \"call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 999)\";"
              "eval \"call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 0)\";"
              "click 0 CommandButton_0; hud");
    assert_contains(hud_layer(run, 0, "command_error"), "more gold");
    assert_contains(hud_layer(run, 1, "command_error"), "more food");
    assert_lacks(hud_layer(run, 1, "command_error"), "gold");
    assert_contains(hud_layer(run, 1, "message"), "note");
}

TEST(many_changes_make_one_update_and_none_make_none) {
    const char *burst = "call Say(\"a\")\n" SCENE("1") "call EndCinematicScene()\ncall Say(\"b\")";
    write_script("", format(FUNCTION("Burst", "%s"), burst),
                 "call SuspendTimeOfDay(true)\ncall At(2, function Burst)");
    const char *updates =
        fields(TRACE("case.j", "--set", "trace_updates=1", "--for", "9"), "update", "t layers");
    assert_string_equal(strchr(updates, '\n') + 1, "2 [\"message\"]\n");
}

TEST(a_client_that_comes_late_finds_what_scripts_have_set) {
    write_script("", FUNCTION("Speak", SCENE("1")),
                 "call ShowInterface(false, 0)\ncall At(1, function Speak)");
    const Outcome *run = TRACE("case.j", "--set", "trace_updates=1", "--do",
                               "disconnect 0; wait 2; hud; connect 0; hud");
    assert_string_equal(fields(run, "update", "t"), "0\n2\n");
    assert_string_equal(hud_field(run, 0, "frames"), "[]");
    assert_contains(hud_layer(run, 1, "cinematic"), "Hold.");
}

TEST(a_ping_is_drawn_at_its_place_on_the_minimap) {
    write_script("", "", "call PingMinimapEx(2048, -2048, 3, 255, 0, 255, true)");
    const Outcome *run =
        TRACE("case.j", "--size", "800x600", "--do", "hud; screenshot a.png; wait 3.1; hud");
    /* Three quarters across and down the minimap, which is 138.7 wide from (9.4, 454.4). */
    assert_contains(hud_frame(run, 0, "Ping"), "[98.42,543.42,128.42,573.42]");
    assert_contains(hud_frame(run, 0, "Ping"), "\"extra\":true");
    assert_pixel(read_picture("a.png"), 113, 558, 0xff00ff, 8);
    assert_string_equal(hud_frame(run, 1, "Ping"), "");
}

static int magenta_pixels(const char *path) {
    return count_near_color(read_picture(path), 0xff00ff, 70);
}

TEST(an_indicator_flashes_twice_and_reveals_nothing) {
    write_script("unit u", "",
                 "set u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\ncall SetCameraPosition(0, 0)\n"
                 "call UnitAddIndicator(u, 255, 0, 255, 255)");
    const Outcome *run = TRACE(
        "case.j", "--size", "640x480", "--do",
        "wait 0.1; screenshot a.png; wait 0.25; screenshot b.png; wait 0.25; screenshot c.png;"
        "eval \"call ShowUnit(u, false)\"; screenshot d.png; state");
    assert_true(magenta_pixels("a.png") > 10 && magenta_pixels("c.png") > 10);
    assert_int_equal(magenta_pixels("b.png") + magenta_pixels("d.png"), 0);
    assert_string_equal(fields(run, "state", "selection"), "[]\n");
}

TEST(a_fade_covers_the_world_and_not_the_panel) {
    write_script(
        "", "",
        "call ShowInterface(false, 0)\ncall SetCineFilterBlendMode(BLEND_MODE_BLEND)\n"
        "call SetCineFilterTexture(\"ReplaceableTextures\\\\CameraMasks\\\\White_mask.blp\")\n"
        "call SetCineFilterStartColor(0, 0, 255, 0)\ncall SetCineFilterEndColor(0, 0, 255, 255)\n"
        "call SetCineFilterDuration(1)\ncall DisplayCineFilter(true)");
    TRACE("case.j", "--size", "426x240", "--do", "wait 1; screenshot a.png");
    assert_pixel(read_picture("a.png"), 2, 100, 0x0000ff, 2);
    assert_false(is_near_color(*bitmap_at(read_picture("a.png"), 2, 230), 0x0000ff, 60));
}
