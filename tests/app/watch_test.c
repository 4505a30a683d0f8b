#include "support/map.h"
#include "support/pictures.h"
#include "support/processes.h"

#include <signal.h>

TEST(check_runs_again_when_the_map_is_saved) {
    Process *watcher = LAUNCH_REPRISE("check", write_script("", "", ""), "--watch");
    await_text(watcher->err, "Watching");
    write_script("", "", "call Nothing()");
    await_text(watcher->err, "undeclared function Nothing");
    assert_contains(process_signal(watcher, SIGTERM)->out, "0 errors");
}

TEST(test_runs_again_when_the_scenarios_map_is_saved) {
    write_script("", "", "call Say(\"hello\")");
    write_text("a.scenario", "open case.j\nexpect line goodbye\n");
    Process *watcher = LAUNCH_REPRISE("test", "a.scenario", "--watch");
    await_text(watcher->err, "Watching");
    write_script("", "", "call Say(\"goodbye\")");
    await_text(watcher->out, "1 passed");
    assert_contains(process_signal(watcher, SIGTERM)->out, "1 failed");
}

TEST(preview_runs_again_when_an_included_file_is_saved) {
    write_text("base.fdf", "Frame \"FRAME\" \"Base\" { Width 0.1, Height 0.1, }");
    write_text("a.fdf", "IncludeFile \"base.fdf\",\nFrame \"FRAME\" \"A\" INHERITS \"Base\" { }");
    Process *watcher = LAUNCH_REPRISE("preview", "a.fdf", "--size", "160x120", "--watch");
    await_text(watcher->err, "Watching");
    assert_int_equal(read_picture("preview.png")->width, 160);
    write_text("base.fdf", "Frame \"FRAME\" \"Base\" { Widht 0.1, }");
    await_text(watcher->err, "Widht");
    process_signal(watcher, SIGTERM);
}
