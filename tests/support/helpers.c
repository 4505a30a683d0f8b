#include "base/text.h"
#include "files/disk.h"
#include "support/test.h"

#include <jansson.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include <fcntl.h>

extern char **environ;

static const char *keep(Buffer *text) {
    const char *kept = arena_copy_span(test_arena(), buffer_text(text), text->size);
    buffer_free(text);
    return kept;
}

const char *format(const char *pattern, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    buffer_vformat(&text, pattern, arguments);
    va_end(arguments);
    return keep(&text);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    assert_true(disk_make_folders(path_folder(test_arena(), path), NULL));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(size == 0 || fwrite(bytes, size, 1, file) == 1);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

Bytes read_bytes(const char *path) {
    Buffer content = {0};
    Error error;
    if (!disk_read(path, SIZE_MAX, &content, &error)) {
        fail_msg("%s", error.message);
    }
    size_t size = content.size;
    return (Bytes){(const uint8_t *)keep(&content), size};
}

const char *read_text(const char *path) {
    return (const char *)read_bytes(path).data;
}

static const char *drain(FILE *file) {
    Buffer text = {0};
    char chunk[BUFSIZ];
    rewind(file);
    for (size_t got = 1; got > 0; buffer_put(&text, chunk, got)) {
        got = fread(chunk, 1, sizeof chunk, file);
    }
    fclose(file);
    return keep(&text);
}

const Outcome *run_program(const char *const *words) {
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(out && err);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), 1);
    posix_spawn_file_actions_adddup2(&actions, fileno(err), 2);
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ) != 0) {
        fail_msg("%s could not be started", words[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
    assert_int_equal(waitpid(child, &status, 0), child);
    const char *printed = drain(out);
    return outcome_of(status, printed, drain(err));
}

const Outcome *outcome_of(int wait_status, const char *out, const char *err) {
    Outcome *outcome = ARENA_NEW(test_arena(), Outcome);
    outcome->status =
        WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
    outcome->out = out;
    outcome->err = err;
    /* A sanitizer's exit status looks like a fault in the content, so its report is looked for. */
    const char *report = strstr(err, ": runtime error: ");
    report = report ? report : strstr(err, "Sanitizer");
    if (report) {
        fail_msg("%s", report - MIN(report - err, 100));
    }
    return outcome;
}

void assert_table_is_current(const char *name, const char *heading, const char *table) {
    const char *path = source_path(format("docs/%s", name));
    const char *page = read_text(path);
    const char *start = strstr(page, heading);
    assert_non_null(start);
    const char *current = format("%.*s%s", (int)(start - page), page, table);
    if (getenv("REPRISE_UPDATE_DOCS")) {
        write_text(path, current);
    } else if (strcmp(page, current) != 0) {
        fail_msg("%s is out of date: run this test with REPRISE_UPDATE_DOCS=1", path);
    }
}

const char *before_summary(const char *trace) {
    return format("%.*s", (int)(strstr(trace, "{\"event\":\"summary\"") - trace), trace);
}

const Outcome *with_summary(const Outcome *outcome) {
    if (!strstr(outcome->out, "{\"event\":\"summary\"")) {
        fail_msg("no summary; status %d: %s", outcome->status, outcome->err);
    }
    return outcome;
}

static void put_field(Buffer *out, json_t *value, const char *path) {
    while (*path && *path != ' ') {
        size_t length = strcspn(path, ". ");
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, length);
        path += length + (path[length] == '.');
    }
    char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(12));
    buffer_put_text(out, json_is_string(value) ? json_string_value(value) : text_or_empty(dumped));
    free(dumped);
}

const char *fields(const Outcome *outcome, const char *event, const char *names) {
    Buffer out = {0};
    for (const char *line = outcome->out; *line; line += strcspn(line, "\n") + 1) {
        json_t *object = json_loadb(line, strcspn(line, "\n"), 0, NULL);
        assert_non_null(object);
        if (!event[0] || text_equal(json_string_value(json_object_get(object, "event")), event)) {
            for (const char *name = names; name;) {
                put_field(&out, object, name);
                name = strchr(name, ' ');
                buffer_put_char(&out, name ? *name++ : '\n');
            }
        }
        json_decref(object);
    }
    return keep(&out);
}

void check_contains(const char *text, const char *part, bool is_wanted, const char *file,
                    int line) {
    if ((strstr(text, part) != NULL) != is_wanted) {
        print_error("\"%s\" is %s:\n%.900s\n", part, is_wanted ? "not in" : "in", text);
        _fail(file, line);
    }
}
