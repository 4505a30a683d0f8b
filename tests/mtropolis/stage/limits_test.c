/* A title that runs away is stopped with an error. */
#include "files/disk.h"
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

/* `s` is a string of 32,768 digits, and `l` a list of 65,536 integers. */
static const char *with_large_values(const char *objects, const char *script) {
    return format("title 'T' { scene { string s = '1'; list l of integer; integer i; %s\n"
                  " script when scene_started { repeat while i < 15\n"
                  "  set s to s & s; set i to i + 1\n"
                  "  end repeat; set i to 0; set l.count to 65536; %s } } }",
                  objects, script);
}

static const char *errors_of_a_thousand_turns(const char *work) {
    const char *source =
        with_large_values("boolean b; list m of integer; object o; text 'Page' says ''\n"
                          "plug_in 'Work' class 'TextWork'",
                          format("set Page.text to s; set Work.string to s\n"
                                 "repeat while i < 1000; set i to i + 1; %s; end repeat",
                                 work));
    return fields(TRACE(stage_title(source), "--set", "message_limit=5000"), "error", "kind");
}

TEST(work_on_large_values_counts_against_the_limit_on_loops) {
    static const char *const WORK[] = {
        "set b to s = s",
        "set b to l <> l",
        "set m to l",
        "set b to l.delete[1]",
        "set incoming to l.value; set l[1] to 2",
        "set incoming to l.value; set incoming[1] to 2",
        "set m[1] to s",
        "set b to str2num('0.' & s) > 0",
        "set b to Page.lineCount",
        "set b to Work.numWord",
        "set o.path to s; set b to o.object = none",
    };
    assert_string_equal(errors_of_a_thousand_turns("set l[i] to l[1] + l.count"), "");
    for (size_t i = 0; i < COUNT_OF(WORK); i++) {
        assert_string_equal(format("%s: %s", WORK[i], errors_of_a_thousand_turns(WORK[i])),
                            format("%s: loop\n", WORK[i]));
    }
}

TEST(a_heap_of_elements_that_all_collide_is_a_loop) {
    const char *heap = "";
    for (int i = 0; i < 500; i++) {
        heap = format("%sgraphic size 9, 9 { collision contact exit send hide }\n", heap);
    }
    assert_contains(fields(limited(format("title { scene { %s } }", heap)), "error", "kind"),
                    "loop\n");
}

TEST(a_typed_loop_ends_with_one_error_even_while_the_title_is_paused) {
    const char *title = stage_title("title { scene }");
    const char *loop = "eval \"repeat while true; send show; end repeat\"";
    const Outcome *run = TRACE(title, "--set", "message_limit=20000", "--do", loop);
    assert_string_equal(fields(run, "error", "kind"), "loop\n");
    run = TRACE(title, "--set", "message_limit=20000", "--do", "pause", "--do", loop);
    assert_string_equal(fields(run, "error", "message"), "script 'typed': it does not end\n");
}

TEST(a_title_writes_only_so_many_files_and_bytes) {
    const char *many = stage_title(with_large_values(
        "string slot; save_restore save_when 'Save' variable i path_variable slot",
        "repeat while i < 300; set i to i + 1; set slot to num2str(i); send 'Save'; end repeat"));
    assert_contains(TRACE(many)->err, "a title may write 256 files");
    assert_contains(TRACE(many, "--user-dir", "home")->err, "a title may write 256 files");
    assert_int_equal(disk_info("home/titles/T/256").kind, DISK_FILE);
    assert_int_equal(disk_info("home/titles/T/257").kind, DISK_ABSENT);

    const char *large = stage_title(with_large_values(
        "list all of string; save_restore save_when 'Save' variable all",
        "repeat while i < 65536; set i to i + 1; set all[i] to s; end repeat; send 'Save'"));
    assert_contains(TRACE(large)->err, "of 64 MB in all");
}

#define TOO_HEAVY "limit the title is stopped: its strings and lists need more than 512 MB\n"

/* A script makes `s` 32 KB long, and then does `statement` for 20,000 values of `i`. */
static const Outcome *with_long_strings(const char *statement) {
    return TRACE(stage_title(format("title { scene { string s = 'x'; integer i; list w of string\n"
                                    " script when scene_started { repeat while i < 15\n"
                                    "  set s to s & s; set i to i + 1\n end repeat\n"
                                    "  repeat while i < 20000\n"
                                    "  set i to i + 1; %s\n end repeat } } }",
                                    statement)),
                 "--for", "1");
}

TEST(a_title_that_keeps_too_much_is_stopped_and_one_that_shares_or_replaces_it_is_not) {
    assert_string_equal(fields(with_long_strings("set w[i] to s & 'y'"), "error", "kind message"),
                        TOO_HEAVY);
    assert_int_equal(with_long_strings("set w[1] to s & 'y'")->status, 0);
    assert_int_equal(with_long_strings("set w[i] to s")->status, 0);
}

TEST(pictures_past_what_one_frame_may_hold_are_left_out_with_one_warning) {
    const char *assets = "";
    const char *elements = "";
    for (int i = 1; i <= 4; i++) {
        assets = format("%sasset mtoon @%d size 4096, 4096 depth 16\n", assets, i);
        elements = format("%smtoon asset @%d\n", elements, i);
    }
    const Outcome *run = TRACE(stage_title(format("title { %s scene { %s } }", assets, elements)),
                               "--do", "screenshot shot.png");
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "one frame needs more than 256 MB of pictures");
}
