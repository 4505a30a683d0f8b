#include "app/scenario/expectation.h"

#include "base/text.h"

#include <math.h>

#define LOOK_PERIOD (TIME_SECOND / 10)

static const struct {
    const char *name, *usage;
    uint32_t least_words, most_words;
    Judge *judge;
    const char *help;
} KINDS[] = {
    {"line", "TEXT [SPEAKER]", 1, 2, judge_event, "A message or transmission that holds the text"},
    {"sound", "PATH", 1, 1, judge_event, "A sound whose path holds that"},
    {"error", "[TEXT]", 0, 1, judge_event, "A thread's death, by part of its kind or message"},
    {"desync", "[TEXT]", 0, 1, judge_event, "A desync"},
    {"message", "NAME [VALUE]", 1, 2, judge_event, "An mTropolis message"},
    {"scene", "NAME", 1, 1, judge_event, "A change to that mTropolis scene"},
    {"event", "NAME [FIELD VALUE]...", 1, UINT32_MAX, judge_event, "Any event of the trace"},
    {"state", "FIELD VALUE", 2, 2, judge_state,
     "A field of the state event, such as mode or camera.x"},
    {"hud", "TEXT", 1, 1, judge_hud, "A visible frame that holds the text"},
    {"value", "\"EXPRESSION\" [VALUE]", 1, 2, judge_value,
     "What the expression gives; by default, true"},
    {"picture", "FILE [PERCENT]", 1, 2, judge_picture,
     "The screen, with at most so many pixels off; default 0.5"},
};

void expect_print_kinds(void) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        help_print_row(KINDS[i].name, KINDS[i].usage, KINDS[i].help);
    }
}

const Json *expectation_follow(const Json *value, const char *path) {
    while (value && *path) {
        size_t length = strcspn(path, ".");
        long index = value->kind == JSON_LIST && text_is_digit(*path) ? strtol(path, NULL, 10) : -1;
        for (value = value->first; value; value = value->next) {
            if (value->key ? strlen(value->key) == length && strncmp(value->key, path, length) == 0
                           : index-- == 0) {
                break;
            }
        }
        path += length + (path[length] == '.');
    }
    return value;
}

bool expectation_value_is(const Json *value, const char *text) {
    double number = 0;
    if (!value || value->kind == JSON_TEXT) {
        return text_equal(value ? value->text : "null", text);
    }
    if (value->kind == JSON_NUMBER) {
        return text_to_real(text, &number) && fabs(number - value->number) <= 0.01;
    }
    Buffer written = {0};
    json_write(&written, value);
    bool is_same = text_equal(buffer_text(&written), text);
    buffer_free(&written);
    return is_same;
}

/* Takes "for P" and "within SECONDS" off the end, in either order. */
static bool parse(const Runtime *runtime, const CommandCall *call, Expectation *expectation) {
    bool is_negated = text_equal(call->words[0], "no");
    uint32_t end = call->count;
    double seconds = 0;
    *expectation = (Expectation){.is_negated = is_negated, .player = -1};
    for (bool is_fine = true; end >= 3U + is_negated; end -= 2) {
        if (text_equal(call->words[end - 2], "for")) {
            is_fine = command_player(runtime, call, end - 1, &expectation->player);
        } else if (text_equal(call->words[end - 2], "within")) {
            is_fine = command_real(call, end - 1, &seconds);
        } else {
            break;
        }
        if (!is_fine) {
            return false;
        }
    }
    expectation->kind = end > is_negated ? call->words[is_negated] : "";
    expectation->words = call->words + is_negated + 1;
    expectation->count = end > is_negated ? end - is_negated - 1 : 0;
    expectation->patience = time_from_seconds(seconds);
    return true;
}

static Judge *find_judge(const Expectation *expectation, Error *error) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (!text_equal(KINDS[i].name, expectation->kind)) {
            continue;
        }
        if (expectation->count >= KINDS[i].least_words &&
            expectation->count <= KINDS[i].most_words) {
            return KINDS[i].judge;
        }
        error_set(error, "usage: expect [no] %s %s [for P] [within SECONDS]", KINDS[i].name,
                  KINDS[i].usage);
        return NULL;
    }
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        buffer_format(&names, "%s%s", i ? ", " : "", KINDS[i].name);
    }
    error_set(error, "\"%s\" is not one of %s", expectation->kind, buffer_text(&names));
    buffer_free(&names);
    return NULL;
}

static bool fail(const Run *run, const CommandCall *call, const Buffer *instead) {
    Buffer wanted = {0};
    for (uint32_t i = 0; i < call->count; i++) {
        buffer_format(&wanted, strchr(call->words[i], ' ') ? "\"%s\" " : "%s ", call->words[i]);
    }
    error_set(call->error, "%sdoes not hold at %s", buffer_text(&wanted),
              time_format(run->game.runtime->now).text);
    call->error->kind = ERROR_CONTENT;
    buffer_put_text(call->reply, buffer_text(instead));
    buffer_free(&wanted);
    return false;
}

bool expect_command(Run *run, const CommandCall *call) {
    Expectation expectation;
    Judge *judge =
        parse(run->game.runtime, call, &expectation) ? find_judge(&expectation, call->error) : NULL;
    Buffer instead = {0};
    bool holds = false;
    bool is_judged = judge != NULL;
    for (Time left = expectation.patience; is_judged; left -= LOOK_PERIOD) {
        buffer_truncate(&instead, 0);
        expectation.is_last_look = left <= 0 || run->game.runtime->has_ended;
        is_judged = judge(run, &expectation, &holds, &instead, call->error);
        if (!is_judged || holds || expectation.is_last_look) {
            break;
        }
        is_judged = run_wait(run, MIN(left, LOOK_PERIOD), call->error);
    }
    bool is_met = is_judged && (holds != expectation.is_negated || fail(run, call, &instead));
    buffer_free(&instead);
    return is_met;
}

bool expect_needs_watching(const Command *command) {
    for (uint32_t i = 1; i < MIN(command->count, 3); i++) {
        if (text_equal(command->words[i], "hud") || text_equal(command->words[i], "picture")) {
            return true;
        }
    }
    return false;
}
