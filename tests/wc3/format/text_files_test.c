#include "support/test.h"
#include "wc3/format/ini.h"
#include "wc3/format/slk.h"
#include "wc3/format/string_lists.h"
#include "wc3/format/trigger_strings.h"

static Bytes bytes_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static const char *text_of(TextSpan span) {
    return format("%.*s", (int)span_length(span), span.start);
}

TEST(trigger_strings_follow_the_games_rules) {
    TriggerStrings strings = trigger_strings_read(
        bytes_of("STRING 7  \r\n// Units: h000\r\n{\r\nOne\r\n\r\n{two} \r\n}\r\n"
                 "STRING 007\n{\nlater\n}\nSTRING -3\n{\nno\n}\nSTRING x\r{\rzero\r}\r"
                 "STRING 9\n{\nnever closed"),
        test_arena());
    assert_int_equal(strings.count, 2);
    assert_string_equal(trigger_strings_resolve(&strings, "TRIGSTR_0007"), "One\n\n{two} ");
    assert_string_equal(trigger_strings_resolve(&strings, "TRIGSTR_0"), "zero");
    assert_string_equal(trigger_strings_resolve(&strings, "TRIGSTR_3"), "");
    assert_string_equal(trigger_strings_resolve(&strings, "TRIGSTR_7 more"), "TRIGSTR_7 more");
    assert_int_equal(strings.unclosed_line, 20);
}

TEST(profiles_merge_and_keep_quoted_commas) {
    Ini ini = {0};
    ini_read(&ini, bytes_of("[A]\r\nName=old\r\n// Tip=no\r\nRate = 0.5\t// why\r\n"));
    ini_read(&ini, bytes_of("[a]\nNAME=http://new\nTip=\"one, two\",three\nEmpty="));
    assert_string_equal(ini_get(&ini, "A", "name"), "http://new");
    assert_string_equal(ini_get(&ini, "A", "rate"), "0.5");
    assert_string_equal(ini_get(&ini, "A", "empty"), "");
    assert_string_equal(text_of(ini_item_or_last(ini_get(&ini, "A", "Tip"), 0)), "one, two");
    assert_string_equal(text_of(ini_item_or_last(ini_get(&ini, "A", "Tip"), 5)), "three");
    assert_null(ini_get(&ini, "B", "name"));
    ini_free(&ini);
}

TEST(a_profile_stops_at_its_limits) {
    for (int of_sections = 0; of_sections < 2; of_sections++) {
        Buffer text = {0};
        Ini ini = {0};
        buffer_put_text(&text, "[A]\nfirst=kept\n");
        for (uint32_t i = 0; i < (of_sections ? INI_MAX_LINES : INI_MAX_SECTION_KEYS); i++) {
            buffer_format(&text, of_sections ? "[%u]\n" : "k=%u\n", i);
        }
        assert_false(ini_read(&ini, buffer_bytes(&text)));
        assert_string_equal(ini_get(&ini, "A", "first"), "kept");
        assert_int_equal(ini.entries.count, of_sections ? 1 : INI_MAX_SECTION_KEYS);
        buffer_free(&text);
        ini_free(&ini);
    }
}

static bool read_table(const char *text, Slk *table, Error *error) {
    Buffer file = {0};
    buffer_put_text(&file, text);
    return slk_read(&file, table, error);
}

TEST(slk_cells_follow_the_cursor_whatever_size_is_declared) {
    Slk table;
    assert_true(read_table("ID;P\r\nB;X1;Y1\r\nC;X1;Y1;K\"id\"\r\nC;X40;K\"HP\"\r\n"
                           "C;Y3;X1;K\"a;b\"\nF;X40\nC;K12\nC;K\"c\";X1;Y2\nE",
                           &table, NULL));
    assert_string_equal(slk_text(&table, 2, "id"), "a;b");
    assert_string_equal(slk_text(&table, 2, "hp"), "12");
    assert_string_equal(slk_text(&table, 1, "id"), "c");
    assert_null(slk_cell(&table, 1, slk_column(&table, "HP")));
    slk_free(&table);
}

TEST(slk_cell_far_away_is_refused) {
    Slk table;
    Error error;
    assert_false(read_table("ID\nC;X1;Y99999999999999;K1", &table, &error));
    assert_contains(error.message, "the limits are");
    slk_free(&table);
}

TEST(string_lists_are_found_among_frames_and_comments) {
    StringLists lists = {0};
    string_lists_read(
        &lists, bytes_of("/* StringList { A \"no\" } */ Frame \"TEXT\" \"X\" { Text \"no\", }\n"
                         "StringList {\n A \"a // }\", // B \"no\"\n C \"\",\n}"));
    assert_string_equal(string_lists_find(&lists, "A"), "a // }");
    assert_string_equal(string_lists_find(&lists, "C"), "");
    assert_null(string_lists_find(&lists, "B"));
    assert_null(string_lists_find(&lists, "Text"));
    string_lists_free(&lists);
}
