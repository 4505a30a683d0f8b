#include "library/reprise.h"

#include "app/run.h"
#include "app/run_options.h"
#include "base/memory.h"

#include <string.h>

struct Reprise {
    Run run;
    Arena words;
    Buffer reply, failure;
    Buffer events; /* Each ends with a zero. */
    size_t events_taken;
    int status;
};

static const Subcommand OPENING = {
    .name = "reprise_open",
    .usage = "FILE [OPTION...]",
    .option_lists = (const Option *const[]){DATA_OPTIONS, GAME_OPTIONS, NULL},
};

static void keep_event(void *context, const Json *event) {
    Reprise *game = context;
    json_write(&game->events, event);
    buffer_put_u8(&game->events, 0);
}

static void note_failure(Reprise *game, const Error *error) {
    if (error->file[0]) {
        buffer_format(&game->failure, error->line ? "%s:%u: " : "%s: ", error->file, error->line);
    }
    buffer_put_text(&game->failure, error->message);
}

Reprise *reprise_open(const char *path, const char *const *options) {
    Reprise *game = NEW(Reprise);
    TextArray words = {0};
    for (; options && *options; options++) {
        ARRAY_PUSH(&words, arena_copy_text(&game->words, *options));
    }
    Arguments arguments;
    Error error = {0};
    bool is_open =
        arguments_parse(&arguments, &OPENING, (int)words.count, (char **)words.items, &error) &&
        run_prepare(&game->run, &arguments, &error);
    game->run.has_transcript = false;
    game->run.is_quiet = true;
    game->run.progress_due = TIME_NEVER;
    trace_listen(&game->run.trace, keep_event, game);
    is_open = is_open && run_open(&game->run, arena_copy_text(&game->words, path), &error);
    for (uint32_t i = 0; is_open && i < game->run.script.commands.count; i++) {
        is_open =
            run_command(&game->run, &game->run.script.commands.items[i], &game->reply, &error);
    }
    if (!is_open) {
        note_failure(game, &error);
        game->status = (int)error.kind;
    }
    arguments_free(&arguments);
    ARRAY_FREE(&words);
    return game;
}

const char *reprise_error(const Reprise *game) {
    return game->failure.size ? buffer_text(&game->failure) : NULL;
}

const char *reprise_command(Reprise *game, const char *line) {
    if (!game->run.game.runtime) {
        return NULL;
    }
    Error error = {0};
    buffer_truncate(&game->reply, 0);
    buffer_truncate(&game->failure, 0);
    if (!run_command_line(&game->run, line, &game->reply, &error)) {
        note_failure(game, &error);
        return NULL;
    }
    return buffer_text(&game->reply);
}

bool reprise_advance(Reprise *game, double seconds) {
    if (game->run.game.runtime && seconds > 0) {
        run_advance(&game->run, time_from_seconds(seconds), false);
    }
    return game->run.game.runtime && !game->run.game.runtime->has_ended;
}

const char *reprise_next_event(Reprise *game) {
    if (game->events_taken == game->events.size) {
        buffer_truncate(&game->events, 0);
        game->events_taken = 0;
        return NULL;
    }
    const char *event = buffer_text(&game->events) + game->events_taken;
    game->events_taken += strlen(event) + 1;
    return event;
}

int reprise_close(Reprise *game) {
    int status = run_close(&game->run, NULL);
    status = MAX(status, game->status);
    arena_free(&game->words);
    buffer_free(&game->reply);
    buffer_free(&game->failure);
    buffer_free(&game->events);
    free(game);
    return status;
}
