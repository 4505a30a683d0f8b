/* The `expect` command (docs/testing.md):  expect [no] KIND WORD... [for P] [within SECONDS]
 *
 * An expectation about events takes the earliest one that matches, that no earlier expectation has
 * taken, and that is not older than the last one taken. So a scenario reads in the order of play.
 */
#pragma once

#include "app/run.h"

typedef struct {
    const Json *event;
    bool is_taken;
} LoggedEvent;

/* The events of a run, kept only if it has expectations. */
struct EventLog {
    Arena arena;
    ARRAY(LoggedEvent) events;
    uint32_t first_open; /* Those before it are too old to match. */
    size_t bytes;        /* Of all the events, kept or not. */
};

typedef struct {
    const char *kind;
    const char *const *words; /* Those of its kind alone. */
    uint32_t count;
    bool is_negated;
    int player; /* -1 for any. */
    Time patience;
    bool is_last_look;    /* No more time will be allowed. */
    uint32_t events_seen; /* Those of the log that earlier looks have judged. */
} Expectation;

bool expect_command(Run *run, const CommandCall *call);

void expect_print_kinds(void);

/* Whether that `expect` command looks at the HUD or a picture. */
bool expect_needs_watching(const Command *command);

void event_log_add(EventLog *log, const Json *event);

/* False if the run has had more events than the log can keep. */
bool event_log_check(const EventLog *log, Error *error);

/* The first script error or desync that no expectation has taken, or NULL. */
const Json *event_log_unexpected_fault(const EventLog *log);
void event_log_destroy(EventLog *log);

/* For the files of this folder. Each judges the present moment: it sets `*holds`, and appends to
 * `instead` what it found, at least if that ends the wait. False for bad usage. */
typedef bool Judge(Run *run, Expectation *expectation, bool *holds, Buffer *instead, Error *error);
Judge judge_event, judge_state, judge_hud, judge_value, judge_picture;

/* Whether a JSON value reads as `text`. Numbers may differ by a hundredth. */
bool expectation_value_is(const Json *value, const char *text);

/* Follows a path such as "camera.x" or "selection.0"; NULL if it leads nowhere. */
const Json *expectation_follow(const Json *value, const char *path);
