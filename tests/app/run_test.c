#include "app/transcript.h"
#include "support/map.h"

#include <string.h>

TEST(the_transcript_merges_what_seats_share_and_drops_colour_codes) {
    write_script("", "",
                 "call SetCinematicScene('Hpal', PLAYER_COLOR_RED, \"Oda\", \"|cffff0000Hold|r "
                 "it.|nNow.\", 2, 1)\n"
                 "call DisplayTextToPlayer(Player(1), 0, 0, \"a\x1b[2Jb\")");
    assert_string_equal(REPRISE("run", "case.j", "--players", "0,1", "--for", "3")->out,
                        "00:00:00.000  all   Oda: Hold it.\n"
                        "                    Now.\n"
                        "00:00:00.000  P1    a\\x1b[2Jb\n"
                        "\n"
                        "Stopped at 00:00:03.000: 1 transmission, 1 message, 0 desyncs, 0 errors, "
                        "0 warnings, 0 unsupported.\n");
}

TEST(a_compile_error_has_its_file_and_line_and_status_1) {
    write_script("", "", "call Say(3)");
    const Outcome *run = REPRISE("run", "case.j");
    assert_int_equal(run->status, 1);
    assert_contains(run->err, format("case.j:%.2s: error: ", line_of("case.j", "Say(3)")));
}

TEST(a_missing_blizzard_j_is_one_message_that_names_the_option) {
    write_script("", "", "call InitBlizzard()\ncall PolledWait(1)");
    const Outcome *run = REPRISE("run", "case.j");
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "Blizzard.j");
    assert_contains(run->err, "--data");
    assert_lacks(run->err, "PolledWait");
}

TEST(a_script_with_no_main_is_a_fault) {
    write_text("case.j", FUNCTION("config", ""));
    const Outcome *run = TRACE("case.j");
    assert_int_equal(run->status, 1);
    assert_string_equal(fields(run, "summary", "main"), "failed\n");
}

TEST(bad_usage_is_status_2_and_names_the_word) {
    static const char *const CASES[][3] = {
        {"--for", "soon", "\"soon\""},           {"--set", "patc=1.23", "\"patc\""},
        {"--set", "op_limit=-1", "\"-1\""},      {"--size", "3x3", "\"3x3\""},
        {"--do", "dance", "dance: no such"},     {"--do", "wait", "usage: wait SECONDS"},
        {"--do", "esc 5", "has no seat"},        {"--do", "chat 0 \"hi", "never closed"},
        {"--colour", "x", "no option --colour"}, {"--trace", "no/folder/t", "no/folder/t"},
        {"--do", "load ./absent", "./absent"},
    };
    write_script("", "", "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome *run = REPRISE("run", "case.j", CASES[i][0], CASES[i][1]);
        assert_int_equal(run->status, 2);
        assert_contains(run->err, CASES[i][2]);
    }
}

TEST(with_no_limit_a_run_stops_when_nothing_more_can_happen) {
    write_script("", FUNCTION("Late", ""), "call At(42, function Late)");
    assert_string_equal(fields(TRACE("case.j"), "summary", "t"), "42\n");
}

TEST(after_the_game_ends_time_stops_and_commands_still_run) {
    write_script("", FUNCTION("End", "call EndGame(false)"), "call At(1.25, function End)");
    assert_string_equal(fields(TRACE("case.j", "--do", "wait 9; state"), "state", "t mode"),
                        "1.25 game\n");
}

TEST(print_shows_a_value_as_one_seat_has_it) {
    write_script("", "", "");
    assert_contains(REPRISE("run", "case.j", "--players", "0,3", "--do",
                            "print \"GetPlayerName(GetLocalPlayer())\" 3")
                        ->out,
                    "Player 4\n");
}

TEST(every_subcommand_has_help) {
    const char *overview = REPRISE("--help")->out;
    int count = 0;
    for (const char *row = strstr(overview, "\n  "); row; row = strstr(row + 1, "\n  ")) {
        const char *name = format("%.*s", (int)strcspn(row + 3, " "), row + 3);
        if (name[0]) {
            assert_contains(REPRISE(name, "--help")->out, format("Usage: reprise %s ", name));
            count++;
        }
    }
    assert_true(count >= 8);
}

TEST(a_comment_that_swallows_a_script_of_bare_carriage_returns_is_named) {
    write_text("case.j", "// A map\rfunction main takes nothing returns nothing\rendfunction\r");
    assert_contains(REPRISE("run", "case.j")->err, "its lines end in CR alone");
}

TEST(a_whole_number_option_names_its_range) {
    assert_contains(REPRISE("record", "case.j", "-o", "a.mp4", "--fps", "0")->err,
                    "--fps takes a whole number from 1 to 240, not \"0\"");
}

/* `join` prints events that a stranger's server has made. */
TEST(no_part_of_an_event_can_drive_the_terminal) {
    static const char *const NAMES[] = {"state", "consumed"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Json *event = json_new_map(test_arena());
        json_put_text(event, "event", NAMES[i]);
        json_put_int(event, "player", 0);
        json_put_text(event, "type", "\x1b[2J");
        json_put_int(event, "\x1b[2J", 0);
        json_put_int(event, "depth", -1000000);
        Buffer line = {0};
        transcript_describe(&(Transcript){0}, event, &line);
        assert_in_range(line.size, 1, 100);
        assert_lacks(buffer_text(&line), "\x1b");
        buffer_free(&line);
    }
}

TEST(two_saves_that_one_click_asks_for_are_both_made) {
    write_script("trigger t = CreateTrigger()",
                 FUNCTION("Save", "call SaveGame(\"a\")\ncall SaveGame(\"b\")"),
                 "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_DOWN)\n"
                 "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_UP)\n"
                 "call TriggerAddAction(t, function Save)");
    REPRISE("run", "case.j", "--user-dir", "user", "--do", "click 0 600 200");
    assert_contains(PROGRAM("ls", "user/saves")->out, "a.save\n");
    REPRISE("run", "case.j", "--user-dir", "user", "--do", "click 0 600 200; wait 1");
    assert_string_equal(PROGRAM("ls", "user/saves")->out, "a.save\nb.save\n");
}

TEST(a_save_loads_though_the_map_has_taken_the_name_of_a_sleeping_function) {
    write_text("data/Scripts/common.j",
               "native TriggerSleepAction takes real seconds returns nothing\n");
    write_text("data/Scripts/Blizzard.j",
               FUNCTION("Nap", "call TriggerSleepAction(5)") FUNCTION("Rest", "call Nap()"));
    write_text("case.j", "globals\ninteger Nap = 0\nendglobals\n" FUNCTION("main", "call Rest()"));
    const Outcome *run =
        TRACE("case.j", "--data", "data", "--do", "save ./game; load ./game; wait 9");
    assert_string_equal(fields(run, "summary", "main"), "returned\n");
}
