/* libreprise, through its example, and what `cmake --install` lays out. */
#include "library/reprise.h"
#include "support/map.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* A function of the library, for tests that must be its host themselves. */
#define LIBRARY(function)                                                                          \
    ((__typeof__(function) *)dlsym(dlopen(build_path("libreprise.so"), RTLD_NOW), #function))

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

static void use_decimal_commas(void) {
    write_text("letters", "CHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\nEND CHARMAP\n");
    write_text("rules", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\ngrouping -1\n"
                        "END LC_NUMERIC\n");
    PROGRAM("localedef", "-c", "-f", "./letters", "-i", "./rules", "./commas");
    setenv("LOCPATH", ".", 1);
    assert_non_null(setlocale(LC_NUMERIC, "commas"));
    unsetenv("LOCPATH");
}

TEST(the_hosts_locale_neither_changes_numbers_nor_is_changed) {
    write_script("", "", "call TriggerSleepAction(0.2)\ncall Say(R2S(1.5))");
    const char *expected = before_summary(TRACE("case.j", "--for", "1")->out);
    use_decimal_commas();
    Reprise *game = LIBRARY(reprise_open)("case.j", NULL);
    bool has_waited = LIBRARY(reprise_command)(game, "wait 0.5") != NULL;
    const char *event = LIBRARY(reprise_next_event)(game);
    const char *line = format("%s\n", event ? event : "");
    LIBRARY(reprise_close)(game);
    const char *hosts_number = format("%g", 1.5);
    setlocale(LC_NUMERIC, "C");
    assert_true(has_waited);
    assert_string_equal(line, expected);
    assert_string_equal(hosts_number, "1,5");
}

TEST(events_that_the_host_does_not_take_are_dropped_with_a_finding) {
    write_script("string s = \"x\"\ninteger i = 0", FUNCTION("Talk", "call Say(s)"),
                 "loop\nexitwhen i == 19\nset s = s + s\nset i = i + 1\nendloop\n"
                 "call TimerStart(CreateTimer(), 1, true, function Talk)");
    Reprise *game = LIBRARY(reprise_open)("case.j", NULL);
    LIBRARY(reprise_advance)(game, 300);
    int texts = 0;
    const char *event = NULL;
    while (strstr(event = LIBRARY(reprise_next_event)(game), "\"event\":\"text\"")) {
        texts++;
    }
    assert_int_equal(texts, 256);
    assert_contains(event, "\"kind\":\"events_dropped\"");
    assert_null(LIBRARY(reprise_next_event)(game));
    LIBRARY(reprise_advance)(game, 1);
    assert_contains(LIBRARY(reprise_next_event)(game), "\"event\":\"text\"");
    LIBRARY(reprise_close)(game);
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
