/* A title that runs away is stopped with an error. */
#include "support/stage.h"

static const Outcome *limited(const char *source) {
    return TRACE(stage_title(source), "--set", "message_limit=20000", "--for", "10");
}

TEST(recursion_is_cut_off_once_even_if_it_branches_and_the_title_goes_on) {
    const Outcome *run = limited(
        "title { scene { timer when scene_started after 1 send 'Say' with 'alive'\n"
        " messenger when scene_transition_ended send show\n"
        " script 'Twice' when shown { if ticks = 0 then\n send show; send show\n end if } } }");
    assert_contains(fields(run, "error", "kind"), "recursion\n");
    assert_string_equal(said(run), "alive");
    assert_int_equal(run->status, 1);
}

TEST(a_loop_of_queued_messages_is_dropped_and_names_its_sender) {
    const Outcome *run =
        limited("title { scene { timer when scene_started after 1 send 'Say' with 'alive'\n"
                " messenger 'Again' when scene_started send scene_started not immediate } }");
    assert_string_equal(fields(run, "error", "kind"), "loop\n");
    assert_contains(run->err, "messenger 'Again'");
    assert_string_equal(said(run), "alive");
}

TEST(a_script_that_keeps_looping_stops_the_title_the_third_time) {
    const Outcome *run =
        limited("title { scene { timer when scene_started after 1 repeats send 'Go'\n"
                " script 'Spin' when 'Go' { repeat while true\n end repeat } } }");
    assert_string_equal(fields(run, "error", "kind t"), "loop 1\nloop 2\nloop 3\n");
    assert_contains(run->err, "script 'Spin'");
    assert_string_equal(fields(run, "summary", "t ended"), "3 true\n");
}

TEST(scenes_that_change_for_ever_and_clones_that_breed_are_loops_too) {
    assert_contains(
        fields(limited("title { scene 'A' { change_scene when scene_started to 'A' } }"), "error",
               "kind"),
        "loop\n");
    assert_contains(
        fields(limited("title { scene { graphic { messenger when parent_enabled send clone } } }"),
               "error", "kind"),
        "loop\n");
}

TEST(strings_and_lists_have_a_greatest_size) {
    const Outcome *run = limited("title { scene { string s = 'x'; list l of integer\n"
                                 " script when scene_started { repeat while true\n"
                                 "  set s to s & s\n end repeat }\n"
                                 " script when scene_started { set l[2000000000] to 1 } } }");
    assert_contains(run->err, "a string is longer than 65535 bytes");
    assert_contains(run->err, "a list holds from 0 to 65536 items");
}

TEST(the_project_itself_cannot_be_killed_or_put_inside_its_own_child) {
    const Outcome *run =
        limited("title { scene { graphic { graphic 'In'\n"
                " script when scene_started { send kill to project; send kill to scene\n"
                "  set parent to In; send 'Say' with 'on' not immediate } } } }");
    assert_string_equal(fields(run, "error", "kind"), "structure\nstructure\nstructure\n");
    assert_string_equal(said(run), "on");
}
