/* Saves that an earlier build wrote must open and go on as they did then (docs/saves.md). The
 * digest is left out: it covers fields that later builds add. */
#include "support/test.h"

#include <string.h>

static void goes_on_as_it_did(const char *name, const char *content) {
    const char *stem = source_path(format("tests/fixtures/saves-1/%s", name));
    const char *trace = TRACE(format("%s.save", stem), "--map", content, "--for", "45")->out;
    assert_string_equal(before_summary(trace), read_text(format("%s.jsonl", stem)));
}

TEST(a_map_saved_in_mid_line_in_format_1) {
    goes_on_as_it_did("mid-line", source_path("examples/lantern-gate.w3x"));
}

TEST(a_map_saved_in_mid_fight_in_format_1) {
    goes_on_as_it_did("mid-fight", source_path("examples/lantern-gate.w3x"));
}

TEST(a_campaign_saved_in_format_1) {
    goes_on_as_it_did("campaign", source_path("examples/ferry.w3n"));
}

TEST(a_title_saved_in_format_1) {
    goes_on_as_it_did("title", build_path("lantern.mpl"));
}
