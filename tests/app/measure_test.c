#include "support/test.h"

static const char SCRIPT[] =
    "function Say takes integer n, string text returns nothing\n"
    "    call DisplayTextToPlayer(Player(0), 0, 0, text)\n"
    "endfunction\n"
    "function Trig_Night_Watch_Actions takes nothing returns nothing\n"
    "    if GetLocalPlayer() == Player(1) then\n"
    "        call Say(0, \"Only blue\")\n"
    "    elseif false then\n"
    "        call Say(0, \"|cffff0000Nobody|r \x1b[2Jhears\")\n"
    "    endif\n"
    "endfunction\n"
    "function Unused takes nothing returns nothing\n"
    "endfunction\n"
    "function main takes nothing returns nothing\n"
    "    call TimerStart(CreateTimer(), 1, true, function Trig_Night_Watch_Actions)\n"
    "endfunction\n";

TEST(the_profile_names_triggers_and_headroom) {
    write_text("case.j", SCRIPT);
    const Outcome *run =
        REPRISE("run", "case.j", "--for", "3", "--profile", "--set", "op_limit=100");
    /* A pass: the `if` 8, the `elseif` 2, returning 2. */
    assert_contains(run->out, "%          3  Night Watch\n");
    assert_contains(run->out, " 3             36  Trig_Night_Watch_Actions  case.j:4\n");
    assert_contains(run->out, "            12    88.0%  Trig_Night_Watch_Actions  case.j:4\n");
}

TEST(coverage_lists_the_dialogue_that_no_seat_reached) {
    write_text("case.j", SCRIPT);
    const Outcome *run = REPRISE("run", "case.j", "--for", "2", "--players", "0,1", "--coverage",
                                 "--lcov", "out.info");
    assert_contains(run->out, "case.j:8: never reached: Nobody ");
    assert_lacks(run->out, "\x1b");
    assert_contains(run->out, "5 of 6 lines (83.3%), 3 of 4 functions, 1 of 2 lines of dialogue.");
    assert_contains(read_text("out.info"), "FNDA:0,Unused\n"
                                           "FNDA:1,main\n"
                                           "FNF:4\n"
                                           "FNH:3\n"
                                           "DA:2,2\n"
                                           "DA:5,2\n"
                                           "DA:6,2\n"
                                           "DA:7,2\n"
                                           "DA:8,0\n"
                                           "DA:14,1\n");
}

TEST(counts_add_up_across_a_load) {
    write_text("case.j", SCRIPT);
    REPRISE("run", "case.j", "--do", "wait 2; save ./game; load ./game; wait 3", "--lcov",
            "out.info");
    assert_contains(read_text("out.info"), "DA:5,5\n");
}

TEST(measuring_changes_nothing_in_the_run) {
    write_text("case.j", SCRIPT);
    assert_string_equal(fields(TRACE("case.j", "--for", "3", "--profile"), "summary", "digest"),
                        fields(TRACE("case.j", "--for", "3"), "summary", "digest"));
}

TEST(lua_is_measured_too_and_its_names_stay_text) {
    write_text("<a>.lua", "t = {}\n"
                          "t['<b>&'] = function()\n"
                          " for i = 1, 99 do end\n"
                          "end\n"
                          "function main()\n"
                          " t['<b>&']()\n"
                          " if t.x then\n"
                          "  DisplayTextToPlayer(Player(0), 0, 0, \"Unsaid\")\n"
                          " end\n"
                          "end\n");
    const Outcome *run = REPRISE("run", "<a>.lua", "--coverage", "--flame-graph", "out.svg");
    assert_contains(run->out, "<a>.lua:8: never reached: Unsaid\n");
    assert_contains(read_text("out.svg"), "<title>&#60;b&#62;&#38; (");
    assert_lacks(read_text("out.svg"), "<a>");
}
