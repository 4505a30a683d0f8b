#include "app/network/lab.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/text.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE (90 * TIME_SECOND)
#define LOOK_EVERY (5 * TIME_MILLISECOND)

extern char **environ;

/* A failed assertion leaves its test by a long jump, past the code that would end these. */
static ARRAY(pid_t) running;

static void kill_stragglers(void) {
    ARRAY_EACH(pid_t, id, &running) {
        if (*id) {
            kill(*id, SIGKILL);
        }
    }
    ARRAY_FREE(&running);
}

void pause_for(Time duration) {
    usleep((useconds_t)duration);
}

Process *process_start(const char *const *words) {
    Process *process = ARENA_NEW(test_arena(), Process);
    process->out = format("%s-%u.out", words[0], running.count);
    process->err = format("%s-%u.err", words[0], running.count);
    TextArray line = {0};
    ARRAY_PUSH(&line, build_path("reprise"));
    do {
        ARRAY_PUSH(&line, *words);
    } while (*words++);
    write_text(process->out, "");
    write_text(process->err, "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, process->out, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, process->err, O_WRONLY, 0);
    int failure = posix_spawn(&process->id, line.items[0], &actions, NULL,
                              (char *const *)line.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    ARRAY_FREE(&line);
    assert_int_equal(failure, 0);
    if (!running.count) {
        atexit(kill_stragglers);
    }
    ARRAY_PUSH(&running, process->id);
    return process;
}

void await_text(const char *path, const char *part) {
    Time deadline = time_on_wall() + PATIENCE;
    while (!strstr(read_text(path), part) && time_on_wall() < deadline) {
        pause_for(LOOK_EVERY);
    }
    assert_contains(read_text(path), part);
}

Process *await_listening(Process *server) {
    await_text(server->err, " seat");
    const char *address = strstr(read_text(server->err), "127.0.0.1:");
    server->address = arena_copy_span(test_arena(), address, strcspn(address, " "));
    return server;
}

const Outcome *process_finish(Process *process) {
    Time deadline = time_on_wall() + PATIENCE;
    int status = 0;
    while (waitpid(process->id, &status, WNOHANG) != process->id) {
        if (time_on_wall() > deadline) {
            fail_msg("%s: the process does not end: %s", process->err, read_text(process->err));
        }
        pause_for(LOOK_EVERY);
    }
    ARRAY_EACH(pid_t, id, &running) {
        *id = *id == process->id ? 0 : *id;
    }
    return outcome_of(status, read_text(process->out), read_text(process->err));
}

const Outcome *process_signal(Process *process, int signal_number) {
    kill(process->id, signal_number);
    return process_finish(process);
}

const char *events_of(const Outcome *outcome, int player) {
    Buffer lines = {0};
    const char *wanted = format("\"player\":%d", player);
    for (const char *line = outcome->out; *line; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        const char *field = strstr(line, "\"player\":");
        if (field && field < line + length && text_starts_with(field, wanted) &&
            !text_is_digit(field[strlen(wanted)])) {
            buffer_put(&lines, line, length + 1);
        }
    }
    const char *kept = format("%s", buffer_text(&lines));
    buffer_free(&lines);
    return kept;
}
