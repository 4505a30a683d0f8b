/* The mouse and the keyboard. */
#include "support/stage.h"

static const char *const BUTTON =
    "title { scene { graphic 'Button' at 10, 10 size 20, 20 {\n"
    " messenger when mouse_over send 'Say' with 'over'\n"
    " messenger when mouse_outside send 'Say' with 'off'\n"
    " messenger when mouse_down send 'Say' with incoming\n"
    " messenger when mouse_tracked_outside send 'Say' with 'left'\n"
    " messenger when mouse_tracked_inside send 'Say' with 'back'\n"
    " script when mouse_up_inside { send 'Say' with WorldManager.clickCount }\n"
    " messenger when mouse_up_outside send 'Say' with 'missed' }\n"
    " graphic 'Glass' size 100, 100 } }";

TEST(the_mouse_messages_come_in_order_and_pass_through_what_does_not_listen) {
    assert_says(BUTTON, "click Button; click; wait 1; click 11 12; click 50 50",
                "over | (20, 20) | 1 | (20, 20) | 2 | (11, 12) | 1 | off");
    assert_says(BUTTON, "press 15 15; move 50 50; move 15 16; release 60 60",
                "over | (15, 15) | off | left | over | back | off | left | missed");
}

TEST(a_click_goes_by_layer_shape_and_ink) {
    assert_says(
        "title { asset mtoon 't' size 20, 20 { cel #FF00FF size 10, 10 }\n"
        " palette { script 'tell' when mouse_up { send 'Say' with name } }\n"
        " scene 'Floor' { alias tell\n"
        "  graphic 'Oval' size 20, 20 layer 9 { paint shape oval ink invisible; alias tell }\n"
        "  graphic 'Under' size 20, 20 layer 5 { alias tell }\n"
        "  mtoon 'Matte' asset 't' at 100, 0 { alias tell\n"
        "   paint ink background_matte background #FF00FF }\n"
        "  mtoon 'Clear' asset 't' at 200, 0 { alias tell\n"
        "   paint ink background_transparent background #FF00FF }\n"
        "  graphic 'Gone' size 640, 480 layer 20 hidden { alias tell } } }",
        "click 10 10; click 1 1; click 105 5; click 205 5; click 215 15",
        "Oval | Under | Floor | Clear | Floor");
}

TEST(a_drag_keeps_to_its_direction_and_margins) {
    assert_says("title { scene { graphic 'Groove' at 100, 100 size 100, 50 {\n"
                " graphic 'Knob' at 10, 10 size 10, 10 {\n"
                "  drag_motion horizontal_only within_parent margins 5, 0, 5, 0\n"
                "  script when mouse_up { send 'Say' with position } } } } }",
                "drag Knob 145 300; drag Knob 600 0; drag Knob 0 0",
                "(40, 10) | (85, 10) | (5, 10)");
}

TEST(keyboard_messengers_go_by_key_case_direction_and_held_keys) {
    assert_says("title { scene { keyboard key 'a' send 'Say' with 'small'\n"
                " keyboard key 'A' send 'Say' with 'capital'\n"
                " keyboard key down not on_down on_up send 'Say' with 'released'\n"
                " keyboard key 's' control send 'Say' with 'save'\n"
                " keyboard key '\u00E9' send 'Say' with incoming\n"
                " behavior switchable when 'Never' { keyboard send 'Say' with 'off' } } }",
                "key a; key shift+a; key down; key s; key ctrl+s; type \u00E9",
                "small | capital | released | save | \u00E9");
}

TEST(editable_text_takes_what_is_typed) {
    assert_says(
        "title { scene { text 'Field' says 'ab' size 100, 20 {\n"
        "  messenger when scene_started send enable_editing\n"
        "  keyboard key escape send 'Done'\n"
        "  script when 'Done' { send 'Say' with text; send disable_editing } } } }",
        "type \"c\u00E9d\"; key left; key backspace; key home; key delete; key x; key escape;"
        "key y; key escape",
        "xbcd | xbcd");
}

TEST(user_timeout_waits_for_the_user_to_be_idle) {
    assert_says_when("title { script when project_started { set userTimeout to 120 }\n"
                     " scene { messenger when user_timeout send 'Say' with 'idle' } }",
                     "wait 1; move 5 5; wait 9", "3 idle");
}

TEST(a_command_explains_a_place_that_it_cannot_find) {
    const char *title = stage_title(BUTTON);
    const Outcome *run = REPRISE("run", title, "--do", "click Lever");
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "nothing that is loaded is named \"Lever\"");
    assert_contains(REPRISE("run", title, "--do", "drag 1 2")->err, "a place is missing");
    assert_contains(REPRISE("run", title, "--do", "key bogus")->err, "is not a key");
}
