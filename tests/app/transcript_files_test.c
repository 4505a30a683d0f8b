#include "support/map.h"

#define SCENE(text, seconds)                                                                       \
    "call SetCinematicScene(0, PLAYER_COLOR_RED, \"TRIGSTR_001\", \"" text "\", " #seconds ", "    \
    "1)\n"
#define TELL(text, seconds)                                                                        \
    "call DisplayTimedTextToPlayer(Player(0), 0, 0, " #seconds ", \"" text "\")\n"

static void write_map(const char *main_body) {
    write_text("map/war3map.wts", "STRING 1\n{\nScout\n}\nSTRING 2\n{\nRun!\n}\n");
    write_text("map/_Locales/deDE.w3mod/war3map.wts",
               "STRING 1\n"
               "{\n"
               "Späher\n"
               "}\n"
               "STRING 2\n"
               "{\n"
               "Lauft, so schnell euch eure Füße nur tragen können!\n"
               "}\n");
    write_script_to("map/war3map.j", "", "", main_body);
}

TEST(each_format_has_the_lines_with_their_string_ids) {
    write_map(
        SCENE("TRIGSTR_002", 9) "call TriggerSleepAction(1.9)\ncall EndCinematicScene()\n" TELL(
            "|cffff0000Gold|r", 3));
    assert_int_equal(
        REPRISE("transcript", "map", "-o", "a.srt", "-o", "a.vtt", "-o", "a.csv", "--strict")
            ->status,
        0);
    assert_string_equal(read_text("a.srt"),
                        "1\n00:00:00,000 --> 00:00:02,000 TRIGSTR_002\nScout: Run!\n\n"
                        "2\n00:00:02,000 --> 00:00:05,000\nGold\n\n");
    assert_string_equal(read_text("a.vtt"),
                        "WEBVTT\n\n1 TRIGSTR_002\n00:00:00.000 --> 00:00:02.000\nScout: Run!\n"
                        "\n2\n00:00:02.000 --> 00:00:05.000\nGold\n");
    assert_contains(
        read_text("a.csv"),
        "\r\n0.000,2.000,transmission,TRIGSTR_001,\"Scout\",TRIGSTR_002,\"Run!\",2.0\r\n"
        "2.000,5.000,message,,\"\",,\"|cffff0000Gold|r\",1.3\r\n");
}

TEST(maps_text_stays_text_in_subtitles_and_tables) {
    write_map(TELL("=1+\\\"<b>\\\" &\\n\\n00:00 --> 1", 60));
    REPRISE("transcript", "map", "-o", "a.vtt", "-o", "a.csv", "-o", "a.srt");
    assert_contains(read_text("a.vtt"), "\n=1+\"&lt;b&gt;\" &amp;\n00:00 --&gt; 1\n");
    assert_contains(read_text("a.csv"), ",\"'=1+\"\"<b>\"\" &\n\n00:00 --> 1\",");
    assert_lacks(read_text("a.srt"), "<b>");
    assert_lacks(read_text("a.srt"), "00:00 --> 1");
}

TEST(line_that_is_too_fast_in_one_locale_is_named_at_its_entry) {
    write_map(SCENE("TRIGSTR_002", 2));
    const Outcome *outcome = REPRISE("transcript", "map", "-o", "a.srt", "--all-locales");
    assert_contains(read_text("a.deDE.srt"), "Späher: Lauft");
    assert_contains(outcome->err,
                    "deDE.w3mod/war3map.wts:5: warning: at 00:00:00.000, \"Lauft, so schnell euch "
                    "eure Füße nur t...\" must be read at 26 characters a second");
    assert_lacks(outcome->err, "Run!");
}

TEST(message_that_is_cleared_or_covered_cannot_be_read) {
    write_map(TELL("cleared", 9) "call ClearTextMessages()\n" TELL("covered", 3) TELL("late", 9)
                  SCENE("TRIGSTR_002", 5));
    const Outcome *outcome = REPRISE("transcript", "map", "-o", "a.csv");
    assert_contains(outcome->err, "\"cleared\" is never on screen");
    assert_contains(outcome->err, "\"covered\" is never on screen");
    assert_contains(read_text("a.csv"), "\"late\",1.0\r\n");
}

TEST(with_one_slot_a_message_ends_when_the_next_comes) {
    write_map(TELL("first", 9) "call TriggerSleepAction(1.9)\n" TELL("second", 9));
    REPRISE("transcript", "map", "-o", "a.csv", "--set", "message_slots=1");
    assert_contains(read_text("a.csv"), "\r\n0.000,2.000,message");
}
