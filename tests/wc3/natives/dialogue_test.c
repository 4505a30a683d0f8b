#include "support/map.h"

#define SCENE "call SetCinematicScene('Hpal', PLAYER_COLOR_BLUE, \"Warden\", \"Hold.\", 6, 4)\n"
#define TELL(seconds, text)                                                                        \
    "call DisplayTimedTextToPlayer(Player(0), 0, 0, " #seconds ", \"" text "\")\n"

/* Those fields of each `state` event. */
static const char *states(const char *main_body, const char *commands, const char *names) {
    return fields(TRACE(write_script("", "", main_body), "--do", commands), "state", names);
}

static const char *write_map(const char *strings, const char *functions, const char *main_body) {
    write_text("map/war3map.wts", strings);
    write_script_to("map/war3map.j", "", functions, main_body);
    return "map";
}

TEST(transmission_changes_nothing_but_the_dialogue) {
    const char *body = "call SetCameraPosition(300, -200)\ncall TriggerSleepAction(1)\n" SCENE;
    assert_string_equal(
        states(body, "state; wait 2; state",
               "transmission.text mode control paused fog.enabled camera.x camera.y"),
        " game true false true 300 -200\nHold. game true false true 300 -200\n");
}

TEST(only_their_own_natives_change_mode_and_control) {
    const char *body = "call ShowInterface(false, 1)\n"
                       "call ShowInterface(false, 1)\n"
                       "call TriggerSleepAction(1)\n"
                       "call EnableUserControl(false)";
    const Outcome *run = TRACE(write_script("", "", body), "--do", "state; wait 2; state");
    assert_string_equal(fields(run, "state", "mode control"), "cinematic true\ncinematic false\n");
    assert_string_equal(fields(run, "ui_mode", "mode"), "cinematic\n");
}

TEST(scene_resolves_its_strings_and_names_their_numbers) {
    const char *map = write_map(
        "STRING 7\n{\nSpäher\n}\nSTRING 12\n{\nВперёд!\n}\n", "",
        "call SetCinematicScene('hfoo', PLAYER_COLOR_RED, \"TRIGSTR_007\", \"TRIGSTR_12\", 3, 2)");
    assert_string_equal(fields(TRACE(map), "transmission",
                               "speaker speaker_id text string_id portrait scene voice"),
                        "Späher 7 Вперёд! 12 hfoo 3 2\n");
}

TEST(voice_ends_before_the_scene_and_then_the_selection_returns) {
    const char *body = "call SelectUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0), true)\n" SCENE;
    const Outcome *run = TRACE(write_script("", "", body), "--do",
                               "wait 3.999; state; wait 0.001; state; wait 2; state");
    assert_string_equal(
        fields(run, "state", "portrait.source portrait.unit_type portrait.animation"),
        "transmission Hpal Portrait Talk\ntransmission Hpal Portrait\nselection hfoo Portrait\n");
    assert_string_equal(fields(run, "voice_end", "t"), "4\n");
    assert_string_equal(fields(run, "transmission_end", "t"), "6\n");
}

TEST(blank_scene_is_a_clear_that_logs_nothing) {
    const char *body = SCENE "call SetCinematicScene(0, PLAYER_COLOR_RED, \"\", null, 9, 9)";
    assert_string_equal(states(body, "state", "transmission portrait log"),
                        "null null [\"|cffffcc00Warden:|r Hold.\"]\n");
}

TEST(empty_speaker_stays_empty) {
    const char *body = "call SetCinematicScene(0, PLAYER_COLOR_RED, \"\", \"Night falls.\", 9, 9)";
    assert_string_equal(states(body, "state", "transmission log"),
                        "{\"speaker\":\"\",\"text\":\"Night falls.\"} [\"Night falls.\"]\n");
}

TEST(cinematic_transmission_leaves_the_messages_and_the_log_alone) {
    const char *body = TELL(9, "hint") "call ShowInterface(false, 0)\n" SCENE;
    assert_string_equal(states(body, "state", "transmission.text messages.0.text log"),
                        "Hold. hint [\"hint\"]\n");
}

TEST(message_under_a_transmission_shows_afterwards_only_if_alive) {
    assert_string_equal(states(SCENE TELL(3, "brief") TELL(9, "lasting"),
                               "wait 1; state; wait 6; state; wait 2; state", "messages"),
                        "[]\n[{\"text\":\"lasting\",\"x\":0,\"y\":0}]\n[]\n");
}

TEST(untimed_text_lives_by_the_bytes_of_its_resolved_text) {
    const char *map =
        write_map("STRING 1\n{\nВперёд\n}\n", "",
                  "call DisplayTextToPlayer(Player(0), 0, 0, \"TRIGSTR_1\")\n"
                  "call DisplayTextToPlayer(Player(0), 0, 0, \"abc\")\n"
                  "call DisplayTimedTextToPlayer(Player(0), 0.5, 0.25, 2.5, \"timed\")");
    assert_string_equal(fields(TRACE(map), "text", "x y duration"),
                        "0 0 7\n0 0 5.5\n0.5 0.25 2.5\n");
}

TEST(text_from_a_player_reaches_all_with_the_name_once) {
    const char *body = "call SetPlayerName(Player(1), \"%s%n\")\n"
                       "call DisplayTimedTextFromPlayer(Player(1), 0, 0, 5, \"%s won %s%d\")";
    assert_string_equal(
        fields(TRACE(write_script("", "", body), "--players", "0,1"), "text", "player text"),
        "0 %s%n won %s%d\n1 %s%n won %s%d\n");
}

TEST(log_keeps_the_newest_128_entries_through_a_clear) {
    const char *body = "local integer i = 0\n"
                       "loop\n"
                       "exitwhen i == 130\n"
                       "call Say(I2S(i))\n"
                       "set i = i + 1\n"
                       "endloop\n"
                       "call ClearTextMessages()";
    assert_string_equal(states(body, "state", "messages log.0 log.127 log.128"), "[] 2 129 \n");
}

TEST(subtitles_show_whether_forced_or_not) {
    assert_string_equal(
        states("call ForceCinematicSubtitles(false)\n" SCENE, "state", "transmission.text"),
        "Hold.\n");
}

TEST(portrait_colour_outside_the_range_becomes_zero) {
    const int asked[] = {17, 23, 24, 25, 41, -1, 257};
    const char *body = "";
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        body =
            format("%scall SetCinematicScene('hfoo', ConvertPlayerColor(%d), \"\", \"\", 1, 1)\n",
                   body, asked[i]);
    }
    assert_string_equal(fields(TRACE(write_script("", "", body)), "transmission", "color"),
                        "17\n23\n24\n0\n0\n0\n0\n");
}

TEST(messages_stack_unless_there_is_one_slot) {
    const char *path = write_script("", "", TELL(9, "a") TELL(3, "b"));
    const char *commands = "state; wait 4; state";
    const char *names = "messages.0.text messages.1.text";
    assert_string_equal(fields(TRACE(path, "--do", commands), "state", names), "a b\na \n");
    assert_string_equal(
        fields(TRACE(path, "--do", commands, "--set", "message_slots=1"), "state", names),
        "b \n \n");
}

TEST(ping_keeps_its_place_colour_and_extra_effect) {
    const char *body =
        "call PingMinimap(1, 2, 3)\ncall PingMinimapEx(128, -64, 3, 255, 296, 0, true)";
    assert_string_equal(
        fields(TRACE(write_script("", "", body)), "ping", "x y duration color extra"),
        "1 2 3 [0,255,0] false\n128 -64 3 [255,40,0] true\n");
}

TEST(indicator_selects_nothing_and_needs_a_widget) {
    const char *body =
        "call AddIndicator(null, 9, 9, 9, 9)\n"
        "call UnitAddIndicator(CreateUnit(Player(0), 'hfoo', 0, 0, 0), 1, 2, 3, 200)";
    const Outcome *run = TRACE(write_script("", "", body), "--do", "wait 0.5; state");
    assert_string_equal(fields(run, "indicator", "color"), "[1,2,3,200]\n");
    assert_string_equal(fields(run, "state", "selection"), "[]\n");
}

TEST(diagnostics_name_each_text_scene_and_clear_and_change_nothing) {
    const char *map = write_map(
        "STRING 3\n{\nGather lumber.\n}\n",
        FUNCTION("Hint", "call DisplayTextToPlayer(Player(0), 0, 0, \"TRIGSTR_003\")\n" SCENE
                         "call EndCinematicScene()"),
        "call At(61.5, function Hint)");
    const Outcome *loud = TRACE(map, "--set", "wc3_quest_debug=1");
    assert_string_equal(loud->out, TRACE(map)->out);
    assert_contains(loud->err, "00:01:01.500");
    assert_contains(loud->err, "Hint");
    assert_contains(loud->err,
                    "text raw=\"TRIGSTR_003\" resolved=\"Gather lumber.\" x=0 y=0 duration=7.333");
    assert_contains(loud->err, "resolved=\"Hold.\" scene=6.000 voice=4.000");
    assert_contains(loud->err, "clear scene");
}
