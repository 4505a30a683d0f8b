/* The plug-ins of Obsidian and Muppet Treasure Island. */
#include "support/pictures.h"
#include "support/stage.h"

#include <stdlib.h>

static const char *title_with(const char *objects, const char *script) {
    return stage_title(
        format("title size 200, 100 { scene { %s\n"
               "timer when scene_started after 0.1 send 'Go'; script when 'Go' { %s } } }",
               objects, script));
}

static const char *reports(const char *objects, const char *script) {
    const Outcome *run = TRACE(title_with(objects, script), "--for", "2");
    assert_string_equal(fields(run, "unsupported", "name"), "");
    const char *values = fields(run, "message", "value");
    return strchr(values, '\n') + 1; /* After "Go" itself. */
}

TEST(text_work_picks_out_characters_and_words) {
    assert_string_equal(
        reports("plug_in 't' class 'TextWork'",
                "set t.string to ' café  au lait'\n"
                "send 'R' with t.numchar; send 'R' with t.numword\n"
                "set t.firstchar to 4; set t.lastchar to 5; send 'R' with t.output\n"
                "set t.firstword to 2; set t.lastword to 3; send 'R' with t.output\n"
                "set t.token to 'AU'; send 'R' with t.index\n"
                "set t.token to 'x'; send 'R' with t.exists"),
        "14\n3\nfé\nau lait\n8\n0\n");
}

/* Every word is zs, but for the first three of three letters. */
static void write_word_list(void) {
    enum { SIZE = 0x5A000, THREE_LETTER_WORDS = 0xD84D };
    char *file = memset(ARENA_ARRAY(test_arena(), char, SIZE), 'z', SIZE);
    memcpy(file + THREE_LETTER_WORDS, "act\0cat\0dog", 12);
    write_bytes("Resource/RSGKit.rPP", file, SIZE);
}

TEST(the_dictionary_goes_between_words_and_their_places) {
    write_word_list();
    assert_string_equal(
        reports("plug_in 'd' class 'Dictionary' values ['start', 9]",
                "send 'R' with d.index; set d.string to 'dog'; send 'R' with d.index\n"
                "set d.index to 2; send 'R' with d.string\n"
                "set d.string to 'emu'; send 'R' with d.index"),
        "9\n3\ncat\n0\n");
}

TEST(the_word_mixer_finds_the_longest_anagrams) {
    write_word_list();
    assert_string_equal(
        reports("plug_in 'm' class 'WordMixer'",
                "set m.input to 'TAC oz'; send 'R' with m.output; send 'R' with m.matches\n"
                "set m.input to 'q'; send 'R' with m.output\n"
                "set m.input to 'Dog'; set m.search to true; send 'R' with m.result"),
        "act cat\n2\nxxx\n1\n");
}

TEST(a_missing_word_list_is_named) {
    const Outcome *run = TRACE(title_with("plug_in 'd' class 'Dictionary'", "set d.index to 1"));
    assert_contains(fields(run, "finding", "message"), "need RSGKit.r95 or RSGKit.rPP");
}

TEST(movement_arrives_on_time_and_says_so) {
    const Outcome *run = TRACE(
        title_with("graphic 'Box' size 5, 5 { script when 'There' { send 'R' with position.y }\n"
                   " plug_in 'm' class 'Movement' values [event 'Go', event none,\n"
                   "  (0, 0), false, (0, 0), 5, 100.0, 1, event 'There'] }",
                   "set Box.m.dest to (30, 40)"));
    assert_contains(fields(run, "message", "name value"), "R 40\n");
    assert_in_range(strtod(strchr(fields(run, "message", "t"), '\n'), NULL) * 1000, 600, 620);
}

static const char *piece(const char *name, int shape) {
    return format("graphic '%s' at 10, 10 size 64, 64 {\n"
                  " plug_in class 'xorMod' values [event parent_enabled, event none, %d] }\n",
                  name, shape);
}

TEST(the_canvas_is_clear_when_its_pieces_cancel_out) {
    const char *pieces =
        format("plug_in 'c' class 'xorCheck'; %s%s%s%s%s%s", piece("A", 1), piece("B", 2),
               piece("C", 3), piece("D", 4), piece("E", 0), piece("F", 0));
    assert_string_equal(
        reports(pieces,
                "set c.checknow to true; send 'R' with c.allclear\n"
                "set A.position to (11, 10); set c.checknow to true; send 'R' with c.allclear"),
        "true\nfalse\n");
    TRACE(title_with(piece("A", 2), ""), "--do", "wait 1; screenshot shot.png");
    assert_pixel(read_picture("shot.png"), 15, 70, 0xFFFFFF, 0);
    assert_pixel(read_picture("shot.png"), 70, 15, 0x000000, 0);
}

TEST(rectshift_jogs_the_picture_under_it) {
    TRACE(title_with("graphic at 10, 10 size 1, 1 { paint color #FF0000 }\n"
                     "graphic { plug_in 's' class 'rectshift' values [event 'Go', event none, 4] }",
                     ""),
          "--do", "wait 1; screenshot shot.png");
    assert_pixel(read_picture("shot.png"), 9, 10, 0xFF0000, 0);
    assert_pixel(read_picture("shot.png"), 10, 10, 0x000000, 0);
}

TEST(shanghai_deals_seven_faces_four_times_each) {
    const char *faces =
        reports("list tiles of integer; integer i\n"
                "plug_in class 'Shanghai' values [event scene_started, tiles]",
                "repeat while i < tiles.count; set i to i + 1; send 'R' with tiles[i]; end repeat");
    int counts[27] = {0};
    int total = 0;
    for (char *end = NULL; *faces; faces = end + 1, total++) {
        long face = strtol(faces, &end, 10);
        assert_in_range(face, 1, 26);
        counts[face]++;
    }
    assert_int_equal(total, 28);
    for (size_t face = 0; face < COUNT_OF(counts); face++) {
        assert_true(counts[face] == 0 || counts[face] == 4);
    }
}
