#include "support/map.h"

#include <string.h>

static const char HELPERS[] = "function Say takes string text returns nothing\n"
                              "    call DisplayTimedTextToPlayer(Player(0), 0, 0, 60, text)\n"
                              "endfunction\n"
                              "function At takes real seconds, code action returns nothing\n"
                              "    local trigger t = CreateTrigger()\n"
                              "    call TriggerRegisterTimerEvent(t, seconds, false)\n"
                              "    call TriggerAddAction(t, action)\n"
                              "endfunction\n";

const char *write_script_to(const char *path, const char *globals, const char *functions,
                            const char *main_body) {
    write_text(path, format("globals\n%s\nendglobals\n%s%s\n" FUNCTION("main", "%s"), globals,
                            HELPERS, functions, main_body));
    return path;
}

const char *write_script(const char *globals, const char *functions, const char *main_body) {
    return write_script_to("case.j", globals, functions, main_body);
}

const char *said_by(const char *globals, const char *functions, const char *main_body) {
    const Outcome *run = TRACE(write_script(globals, functions, main_body), "--for", "60");
    assert_string_equal(run->err, "");
    return fields(run, "text", "text");
}

const char *line_of(const char *path, const char *text) {
    const char *source = read_text(path);
    const char *found = strstr(source, text);
    assert_non_null(found);
    int line = 1;
    for (; source < found; source++) {
        line += *source == '\n';
    }
    return format("%d\n", line);
}
