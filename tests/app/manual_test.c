/* The README and docs/ stay true: their commands run, their links lead somewhere, and what they
 * quote is what the program prints. */
#include "base/text.h"
#include "files/disk.h"
#include "support/map.h"

#include <string.h>

typedef void PageCheck(const char *path, const char *text);

static void each_page(PageCheck *check) {
    TextArray names = {0};
    assert_true(disk_list(source_path("docs"), test_arena(), &names, NULL));
    check(source_path("README.md"), read_text(source_path("README.md")));
    ARRAY_EACH(const char *, name, &names) {
        const char *path = source_path(format("docs/%s", *name));
        if (text_ends_with_folded(*name, ".md")) {
            check(path, read_text(path));
        }
    }
    ARRAY_FREE(&names);
}

/* The files that the pages suppose their reader to have. */
static void set_the_table(void) {
    assert_int_equal(PROGRAM("cp", "-r", source_path("examples"), ".")->status, 0);
    assert_int_equal(REPRISE("build", "examples/lantern-gate.w3x", "-o", "MyMap.w3x")->status, 0);
    assert_int_equal(PROGRAM("cp", "MyMap.w3x", "Map.w3x")->status, 0);
    write_script_to("Arena.w3x/war3map.j", "dialog d = DialogCreate()", "",
                    "call DialogAddButton(d, \"Hard\", 0)\ncall DialogDisplay(Player(0), d, true)");
    write_text("MyLuaMap.w3x/war3map.lua",
               "function main() udg_Hero = CreateUnit(Player(0), FourCC('Hpal'), 0, 0, 0) end");
    write_text("common.j", "native Nothing takes nothing returns nothing\n");
    write_text("Blizzard.j", "");
    write_text("war3map.j", FUNCTION("main", "call Nothing()"));
    write_text("DIR/Units/MiscData.txt", "");
    write_text("Warcraft III/Scripts/common.j", "");
    write_text("Warcraft III/Scripts/Blizzard.j", "");
    write_text("Panel.fdf", "Frame \"FRAME\" \"Panel\" { Width 0.2, Height 0.1, }");
    const char *title = strstr(read_text(source_path("docs/title-source.md")), "title \"Knock\"");
    write_bytes("knock.title", title, (size_t)(strstr(title, "```") - title));
}

/* These need a window or one another, and have tests of their own: here only their words count. */
static bool is_interactive(const char *line) {
    return text_starts_with(line, "reprise play") || text_starts_with(line, "reprise serve") ||
           text_starts_with(line, "reprise join");
}

static void run_commands_of(const char *path, const char *text) {
    for (const char *at = text; (at = strchr(at, '\n')); at++) {
        const char *start = at + 1 + strspn(at + 1, " ");
        const char *line = arena_copy_span(test_arena(), start, strcspn(start, "\n"));
        if (!text_starts_with(line, "reprise ")) {
            continue;
        }
        const char *command = is_interactive(line) ? format("%s --no-such-option", line) : line;
        const Outcome *outcome =
            PROGRAM("sh", "-c", format("PATH=\"$0:$PATH\"; %s", command), build_path(""));
        if (is_interactive(line) ? !strstr(outcome->err, "--no-such-option")
                                 : outcome->status != 0) {
            fail_msg("%s: `%s` gave status %d: %s", path, line, outcome->status, outcome->err);
        }
    }
}

TEST(the_commands_that_it_shows_run) {
    set_the_table();
    each_page(run_commands_of);
    assert_int_equal(disk_info("intro.mp4").kind, DISK_FILE);
}

static void follow_links_of(const char *path, const char *text) {
    for (const char *at = text; (at = strstr(at, "](")); at++) {
        const char *target = arena_copy_span(test_arena(), at + 2, strcspn(at + 2, "#)"));
        if (disk_info(path_join(test_arena(), path_folder(test_arena(), path), target)).kind ==
            DISK_ABSENT) {
            fail_msg("%s links to %s, which is not there", path, target);
        }
    }
}

TEST(its_links_lead_somewhere) {
    each_page(follow_links_of);
}

TEST(the_readme_shows_what_the_demo_prints) {
    const Outcome *demo =
        REPRISE("run", source_path("examples/lantern-gate.w3x"), "--players", "0,1");
    assert_contains(read_text(source_path("README.md")), format("```\n%s```", demo->out));
}

TEST(the_table_of_natives_is_current) {
    assert_table_is_current("natives.md", "| Status | Natives |",
                            REPRISE("natives", "--markdown")->out);
}
