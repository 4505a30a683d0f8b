#include "host.h"

static const char CAST[] =
    "function f takes handle h returns integer\nreturn h\nreturn 0\nendfunction\n";

TEST(pjass_mode_prints_a_verdict_for_each_file) {
    write_text("a.j", "native N takes nothing returns nothing\n");
    write_text("b.j", procedure("f", "call N()"));
    write_text("c.j", procedure("g", "call Missing()"));
    const Outcome *run = REPRISE("check", "--pjass", "a.j", "b.j");
    assert_int_equal(run->status, 0);
    assert_string_equal(
        run->out, "Parse successful:        2 lines: a.j\nParse successful:        4 lines: b.j\n"
                  "Parse successful:        6 lines: <total>\n");
    run = REPRISE("check", "--pjass", "a.j", "c.j", "absent.j");
    assert_int_equal(run->status, 1);
    assert_string_equal(
        run->out,
        "Parse successful:        2 lines: a.j\nc.j:2: undeclared function Missing\n"
        "c.j failed with 1 error\nError: Cannot open absent.j\nParse failed: 2 errors total\n");
}

TEST(pjass_flags_hold_for_the_files_after_them) {
    write_text("cast.j", CAST);
    assert_int_equal(REPRISE("check", "--pjass", "+rb", "cast.j", "-rb")->status, 0);
    assert_int_equal(REPRISE("check", "--pjass", "+oldpatch", "-rb", "cast.j")->status, 1);
    const Outcome *run = REPRISE("check", "--pjass", "+nosemanticerror", "cast.j");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "<total>\n1 errors ignored\n");
}

TEST(an_annotation_holds_for_the_function_on_the_next_line) {
    const char *prelude = "native StringHash takes string s returns integer\n"
                          "native Filter takes code c returns nothing\n"
                          "globals\n"
                          "integer g\n"
                          "endglobals\n";
    static const char *const CASES[][2] = {
        {"shadow", "local real g = 0"},
        {"filter", "call Filter(function f)"},
        {"checkglobalsinit", "call Int(g)"},
        {"checkstringhash", "call Int(StringHash(\"a\") - StringHash(\"A\"))"},
        {"checknumberliterals", "call Int(0xFFFFFFFF)"},
        {"nomodulooperator", "call Int(3 % 2)"},
    };
    JassOptions strict = {.is_strict = true};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *function = procedure("f", CASES[i][1]);
        assert_contains(diagnose(format("%s//# +%s\n%s", prelude, CASES[i][0], function), strict),
                        "8 error");
        assert_string_equal(
            diagnose(format("%s//# +%s\n\n%s", prelude, CASES[i][0], function), strict), "");
    }
}
