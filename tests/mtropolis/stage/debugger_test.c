/* The debugger's commands, and its panel. */
#include "support/pictures.h"
#include "support/stage.h"

static const char *const CLOCK =
    "title 'Clock' size 200, 100 { section 'S' { subsection 'U' { shared scene 'Case'\n"
    " scene 'Face' { integer hour = 11\n"
    "  timer 'Spring' when scene_started after 1 repeats send 'Tick'\n"
    "  script 'Wheel' when 'Tick' { set hour to hour + 1; send 'Chime' with hour + 0 }\n"
    "  graphic 'Hand' at 10, 20 size 30, 40 {\n"
    "   messenger when mouse_up send 'Say' with 'touched' } }\n"
    " scene 'Back' } } }";

static const char *answer(const char *commands) {
    const Outcome *run = REPRISE("run", stage_title(CLOCK), "--do", commands);
    assert_string_equal(run->err, "");
    return run->out;
}

TEST(the_tree_shows_what_is_loaded_with_its_state) {
    const char *tree = answer("tree U");
    assert_contains(tree, "\n    integer variable hour = 11  #");
    assert_contains(tree, "\n    timer messenger Spring (running)  #");
    assert_contains(tree, "\n  scene Back (not loaded)  #");
}

TEST(the_inspector_shows_attributes_and_what_is_due) {
    assert_contains(answer("inspect hand"), "place: /Clock/S/U/Face/Hand\nposition: (10, 20)\n");
    assert_contains(answer("wait 0.25; inspect /Clock/S/U/Face/Spring"),
                    "when: Scene Started\nsends: Tick\nnext due: in 0.750 s\n");
}

TEST(a_breakpoint_stops_the_clock_before_the_message_is_heard) {
    const char *out = answer("break tick; wait 5; inspect hour; step; inspect hour; messages 2");
    assert_contains(out, "00:00:01.000  [paused at Tick]\ninteger variable hour = 11\n");
    assert_contains(out, "integer variable hour = 12\n");
    assert_contains(out, "1.000  Tick  Spring -> Face\n1.000    Chime 12  Wheel -> Face\n");
    assert_contains(out, "Stopped at 00:00:01.000");
}

TEST(a_run_that_is_stepped_through_has_the_same_messages) {
    const char *stepped = fields(run_title(CLOCK, "pause; wait 9; step 3; continue; wait 1"),
                                 "message", "t name value");
    assert_string_equal(stepped, fields(run_title(CLOCK, "wait 3"), "message", "t name value"));
}

TEST(a_breakpoint_needs_a_message_that_exists) {
    const Outcome *run = REPRISE("run", stage_title(CLOCK), "--do", "break Tock");
    assert_contains(run->err, "the project has no message \"Tock\"");
}

TEST(the_panel_lies_beside_the_title_and_takes_its_own_clicks) {
    assert_contains(answer("key f9; click 250 15; wait 3; screenshot a.png"),
                    "Stopped at 00:00:00.000");
    Bitmap *picture = read_picture("a.png");
    assert_int_equal(picture->width, 200 + 440);
    assert_pixel(picture, 10, 50, 0x4AD8FF, 0);
    assert_says(CLOCK, "debugger on; click Hand", "touched");
}

TEST(miniscript_can_be_typed_and_finds_what_the_active_scene_would) {
    assert_contains(answer("eval \"set hour to 3; send 'Tick'; set Hand.width to hour * 2\";"
                           "print \"Hand.width + hour\""),
                    "Chime: 4  (Wheel -> Face)\n12\n");
    const char *title = stage_title(CLOCK);
    assert_contains(REPRISE("run", title, "--do", "eval \"send 'Tock'\"")->err,
                    "the project has no message or label \"Tock\"");
    assert_contains(REPRISE("run", title, "--do", "print \"1 +\"")->err, "expected");
    assert_contains(REPRISE("run", title, "--do", "print minute")->err, "no attribute 'minute'");
}
