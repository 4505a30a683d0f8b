/* libreprise, through its example, and what `cmake --install` lays out. */
#include "support/map.h"

#include <string.h>

TEST(the_library_gives_the_events_that_a_run_does) {
    const char *map = source_path("examples/lantern-gate.w3x");
    const Outcome *embedded = PROGRAM(build_path("example-events"), map, "wait 1; esc 0");
    const char *whole = TRACE(map, "--players", "all", "--do", "wait 1; esc 0", "--for", "60")->out;
    assert_int_equal(embedded->status, 0);
    assert_string_equal(embedded->out, before_summary(whole));
}

TEST(the_library_says_why_it_cannot_open_or_obey) {
    const Outcome *absent = PROGRAM(build_path("example-events"), "absent.w3x", "wait 1");
    assert_int_equal(absent->status, 2);
    assert_contains(absent->err, "absent.w3x");
    const Outcome *broken =
        PROGRAM(build_path("example-events"), write_script("", "", "call Nothing()"));
    assert_int_equal(broken->status, 1);
    assert_string_equal(fields(broken, "error", "kind"), "compile\n");
    assert_contains(PROGRAM(build_path("example-events"), write_script("", "", ""), "dance")->err,
                    "no such command");
}

TEST(an_installed_copy_runs_the_examples_and_finds_its_modules) {
    assert_int_equal(PROGRAM("cmake", "--install", build_path(""), "--prefix", "usr")->status, 0);
    const Outcome *title =
        PROGRAM("usr/bin/reprise", "run", "usr/share/reprise/examples/lantern.mpl", "--do",
                "screenshot a.png");
    assert_int_equal(title->status, 0);
    assert_contains(
        PROGRAM("usr/bin/reprise", "run", "usr/share/reprise/examples/lantern-gate.w3x")->out,
        "The gate holds.");
    assert_contains(PROGRAM("zcat", "usr/share/man/man1/reprise.1.gz")->out, ".SS record");
    assert_string_equal(PROGRAM("bash", "-c",
                                ". usr/share/bash-completion/completions/reprise; "
                                "COMP_WORDS=(reprise run --lea); COMP_CWORD=2;"
                                "_reprise usr/bin/reprise; echo ${COMPREPLY[@]}")
                            ->out,
                        "--leaks\n");
}
