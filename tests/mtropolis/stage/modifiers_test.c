/* The modifiers that have no file of tests to themselves. */
#include "files/disk.h"
#include "support/pictures.h"
#include "support/stage.h"

TEST(messengers_reach_every_kind_of_destination) {
    assert_says(
        "title { palette { script 'tell' when 'Ping' { send 'Say' with this.parent.name } }\n"
        " section 'S' { subsection 'U' { alias tell; scene 'A' {\n"
        "  graphic 'Box' { alias tell\n"
        "   behavior 'Outer' { alias tell; behavior 'Inner' { alias tell\n"
        "    messenger when scene_started send 'Ping' to behavior\n"
        "    messenger when scene_started send 'Ping' to behaviors_parent not relay\n"
        "    messenger when scene_started send 'Ping' to children\n"
        "    messenger when scene_started send 'Ping' to subsection not cascade } }\n"
        "   graphic 'Lid' { alias tell }; graphic 'Key' { alias tell } } } } } }",
        NULL, "Inner | Outer | Lid | Key | U");
}

TEST(attribute_commands_set_and_get) {
    assert_says("title { scene { graphic size 5, 5 { integer answer\n"
                " messenger when scene_started send set_attribute width with 77\n"
                " messenger when scene_started send get_attribute width with answer\n"
                " messenger when scene_started send 'Say' with answer } } }",
                NULL, "77");
}

TEST(lists_grow_shrink_convert_and_are_copied_on_assignment) {
    assert_says(
        "title { scene { list a of integer = [1, 2, 3]; list b of float\n"
        " list spots of point; list things of object; graphic 'Box' size 4, 4\n"
        " script when scene_started { set b to a; set a[5] to 2.6; send 'Say' with a.value\n"
        "  send 'Say' with a.delete[1]; set a.count to 1; send 'Say' with a.random\n"
        "  send 'Say' with b.value; set spots[1] to (1, 2); set spots[1].y to 9\n"
        "  send 'Say' with spots.value; set things[1] to Box; set things[1].width to 8\n"
        "  send 'Say' with Box.width } } }",
        NULL, "{1, 2, 3, 0, 3} | 1 | 2 | {1, 2, 3} | {(1, 9)} | 8");
}

TEST(an_object_variable_can_take_the_parent_of_a_messages_source) {
    assert_says("title { scene { object caller when 'Ping'\n"
                " script when 'Ping' { send 'Say' with caller.object.name }\n"
                " graphic 'Bell' { messenger when scene_started send 'Ping' to scene } } }",
                NULL, "Bell");
}

TEST(text_has_lines_and_calculated_fields) {
    assert_says("title { scene { integer score = 12; text says 'Score: <score> <none>' {\n"
                " script when scene_started { send update_calculated_fields; send 'Say' with text\n"
                "  set line[3] to 'c'; set line[1] to 'a'\n"
                "  send 'Say' with {line[1], line[2], line[3], line[4], lineCount} } } } }",
                NULL, "Score: 12 <none> | {\"a\", \"\", \"c\", \"\", 3}");
}

TEST(a_clone_keeps_its_text_even_in_the_default_size) {
    assert_says("title { scene { text says 'old' { text_style size 0; keyboard send clone\n"
                " script when scene_started { set text to 'new' }\n"
                " script when clone { send 'Say' with text } } } }",
                "key a", "new");
}

static const char *const DIARY =
    "title 'Diary' { scene { compound game { integer n; list seen of string; object where }\n"
    " graphic 'Box'; keyboard key 's' send 'Save'; keyboard key 'r' send 'Restore'\n"
    " script when 'Save' { set game.n to 7; set game.seen to {'a', 'b'}; set game.where to Box }\n"
    " save_restore save_when 'Save' restore_when 'Restore' variable game"
    " folder 'C:' file_name '../../slot'\n"
    " script when 'Save' { set game.n to 0 }\n"
    " script when 'Restore' { send 'Say' with {game.n, game.seen.count, game.where.object} } } }";

TEST(a_title_restores_its_variables_in_a_later_run_from_the_user_folder_only) {
    const char *title = stage_title(DIARY);
    assert_string_equal(said(TRACE(title, "--user-dir", "home", "--do", "type rs")),
                        "{0, 0, nothing}");
    assert_int_equal(disk_info("home/titles/Diary/slot").kind, DISK_FILE);
    assert_string_equal(said(TRACE(title, "--user-dir", "home", "--do", "key r")), "{7, 2, <Box>}");
}

TEST(without_a_user_folder_a_titles_files_last_for_the_run) {
    assert_says(DIARY, "type sr", "{7, 2, <Box>}");
    assert_says(DIARY, "key r", "{0, 0, nothing}");
}

TEST(a_damaged_file_of_variables_is_a_warning_and_changes_nothing) {
    write_text("home/titles/Diary/slot", "scribble");
    const Outcome *run = TRACE(stage_title(DIARY), "--user-dir", "home", "--do", "key r");
    assert_string_equal(said(run), "{0, 0, nothing}");
    assert_string_equal(fields(run, "finding", "kind"), "load_failed\n");
}

TEST(print_puts_a_picture_or_the_screen_in_the_user_folder) {
    write_text("Art/MAP.BMP", "a map");
    TRACE(stage_title("title 'Card' size 8, 8 { scene { paint color #FF0000\n"
                      " plug_in 'printer' class 'Print' values [event 'Print']\n"
                      " script when scene_transition_ended { send 'Print'\n"
                      "  set printer.filePath to 'CD:Art:map.bmp'; send 'Print' } } }"),
          "--user-dir", "home");
    assert_pixel(read_picture("home/titles/Card/Screen.png"), 4, 4, 0xFF0000, 0);
    assert_string_equal(read_text("home/titles/Card/map.bmp"), "a map");
}

TEST(system_info_describes_the_titles_screen) {
    assert_says(
        "title size 320, 200 depth 16 { scene { plug_in 'info' class 'SysInfo'\n"
        " script when scene_started { send 'Say' with {info.bitDepth, info.screenSize} } } }",
        NULL, "{16, (320, 200)}");
}

TEST(what_is_not_modelled_says_so_once) {
    const Outcome *run =
        run_title("title { scene { plug_in class 'Sparkle'; plug_in class 'Sparkle'\n"
                  " script when scene_started { set asset to 'x'; send 'Say' with 'on' } } }",
                  NULL);
    assert_string_equal(fields(run, "unsupported", "kind name"),
                        "modifier Sparkle\nattribute asset\n");
    assert_string_equal(said(run), "on");
}
