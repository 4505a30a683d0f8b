#include "support/processes.h"

#include "base/array.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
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

Process *process_launch(const char *const *words) {
    Process *process = ARENA_NEW(test_arena(), Process);
    process->out = format("process-%u.out", running.count);
    process->err = format("process-%u.err", running.count);
    write_text(process->out, "");
    write_text(process->err, "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, process->out, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, process->err, O_WRONLY, 0);
    int failure =
        posix_spawnp(&process->id, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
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

const Outcome *process_await(Process *process) {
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
    return process_await(process);
}
