/* A title saved at any moment goes on in another process as if it had not stopped. */
#include "support/pictures.h"
#include "support/stage.h"

/* Something of every kind of state is changing at some time in its first four seconds. */
static const char *const BUSY =
    "title size 120, 90 { asset mtoon 't' size 8, 8 cels 5\n"
    " asset sound 's' duration 0.7 tone 440; palette { list rolls of integer }\n"
    " shared scene { alias rolls; timer when scene_started after 0.3 repeats send 'Roll'\n"
    "  script when 'Roll' {\n"
    "   set rolls[rolls.count + 1] to random(100); send 'Say' with rolls.value }\n"
    "  sound asset 's' loops { media_cue at 3000 send 'Say' with 'cue'\n"
    "   sound_fade when played volume 0 duration 3 } }\n"
    " scene 'A' { paint color #203040; timer when scene_started after 2 send 'Go'\n"
    "  change_scene when 'Go' to 'B' add_to_return_list\n"
    "  graphic 'Wall' at 60, 0 size 5, 90 { paint color #FFFFFF }\n"
    "  mtoon 'Bug' asset 't' loops rate 7 { vector v = vector(-20, 1.3); vector_motion with v\n"
    "   collision contact while send 'Say' with 'touch'\n"
    "   messenger when at_last_cel send 'Say' with 'last' }\n"
    "  graphic 'Egg' size 9, 9 {\n"
    "   paint shape polygon points [(0, 0), (9, 0), (0, 9)] color #FF0000\n"
    "   timer when scene_started after 0.5 send clone\n"
    "   simple_motion when clone motion random_bounce steps 20 delay 0.05 } }\n"
    " scene 'B' { paint color #804020; scene_transition effect push steps 50 duration 1\n"
    "  text says 'hello' size 60, 20 { element_transition when scene_transition_ended effect fade"
    "   steps 9 rate 10 }\n"
    "  timer when scene_transition_ended after 0.6 send 'Back'; return when 'Back' } }";

static const char *after(const char *trace, const char *mark) {
    assert_contains(trace, mark);
    return strstr(trace, mark);
}

TEST(a_loaded_title_has_the_same_trace_picture_and_digest) {
    const char *title = stage_title(BUSY);
    static const double MOMENTS[] = {0.13, 0.77, 2.4, 3.35};
    for (size_t i = 0; i < COUNT_OF(MOMENTS); i++) {
        const Outcome *whole =
            TRACE(title, "--do", format("wait %g; save ./s; screenshot a.png; wait 3", MOMENTS[i]));
        const Outcome *rest = TRACE("./s", "--do", "screenshot b.png; wait 3");
        assert_string_equal(after(without_errors(whole)->out, rest->out), rest->out);
        assert_true(strlen(said(rest)) > 0);
        assert_int_equal(count_differences(read_picture("a.png"), read_picture("b.png"), 0), 0);
    }
}

TEST(a_save_made_in_the_middle_of_a_script_goes_on_from_there) {
    const char *title =
        stage_title("title { scene { keyboard send 'Outer' with 5\n"
                    " script when 'Outer' { send 'Say' with 'later' not immediate; send 'Inner'\n"
                    "  send 'Say' with incoming }\n"
                    " messenger when 'Inner' send 'Say' with 'inner' } }");
    assert_string_equal(said(TRACE(title, "--do", "break Inner; key a; save ./s")), "");
    assert_string_equal(said(TRACE("./s")), "inner | 5 | later");
}

TEST(looking_and_saving_change_nothing) {
    const char *title = stage_title(BUSY);
    const Outcome *watched =
        TRACE(title, "--do",
              "wait 1; screenshot a.png; save ./s; tree; inspect rolls; debugger; screenshot b.png;"
              "wait 1.5; screenshot c.png; wait 1");
    assert_string_equal(watched->out, TRACE(title, "--do", "wait 3.5")->out);
}
