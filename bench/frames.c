/* Times whole frames: the server's update, the client's scene, the drawing, and reading it back.
 * It takes the options of `reprise run`; bench/frames.sh is how it is used. */
#include "app/run_options.h"
#include "app/screenshot.h"
#include "render/offscreen.h"
#include "scene/draw_list.h"

#include <stdlib.h>

static const Option OPTIONS[] = {
    {"--for", "SECONDS", "How long to go on, with a frame each second. Default: 60"},
    {"--against", "COMMANDS", "Compare with a second run, which does these commands too"},
    {"--each", NULL, "Print every frame"},
    {0},
};

static const Subcommand FRAMES = {
    .name = "frames",
    .usage = "FILE [OPTION...]",
    .option_lists = (const Option *const[]){OPTIONS, DATA_OPTIONS, GAME_OPTIONS, NULL},
    .least_files = 1,
    .most_files = 1,
};

typedef struct {
    Run run;
    ARRAY(Time) times;
} Subject;

typedef struct {
    Subject subjects[2];
    int count; /* Of those that need closing. */
    Scene *scene;
    Offscreen *offscreen;
    bool prints_each;
} Bench;

static int compare_times(const void *a, const void *b) {
    return (*(const Time *)a > *(const Time *)b) - (*(const Time *)a < *(const Time *)b);
}

static double milliseconds(Time time) {
    return time_to_seconds(time) * 1000;
}

static bool add_subject(Bench *bench, const Arguments *arguments, const char *commands,
                        Error *error) {
    Run *run = &bench->subjects[bench->count++].run;
    Buffer reply = {0};
    bool is_fine = run_prepare(run, arguments, error);
    run->has_transcript = false;
    run->is_quiet = run->options.is_watched = true;
    is_fine = is_fine && run_open(run, arguments->files.items[0], error) &&
              run_commands(run, error) && run_command_line(run, commands, &reply, error);
    buffer_free(&reply);
    return is_fine;
}

static bool time_frame(Bench *bench, Subject *subject, Error *error) {
    Run *run = &subject->run;
    Scene *scene = bench->scene;
    run_advance(run, TIME_SECOND, false);
    Time start = time_on_wall();
    bool is_drawn = run_draw(run, runtime_first_seat(run->game.runtime), scene, error);
    Time described = time_on_wall();
    Bitmap *picture = is_drawn ? offscreen_capture(bench->offscreen, scene, error) : NULL;
    ARRAY_PUSH(&subject->times, time_on_wall() - start);
    if (bench->prints_each) {
        printf("%s: %.0f ms, of which the scene %.0f; %zu triangles in %u draws\n",
               time_format(run->game.runtime->now).text, milliseconds(ARRAY_LAST(&subject->times)),
               milliseconds(described - start), scene_triangle_count(scene), scene->draws.count);
    }
    bitmap_release(picture);
    return picture != NULL;
}

/* The machine's pace drifts by more than the differences that matter, so the runs take turns frame
 * by frame, and turns at going first. */
static bool time_frames(Bench *bench, int frames, Error *error) {
    bool is_fine = true;
    for (int frame = 0; frame < frames; frame++) {
        for (int turn = 0; is_fine && turn < bench->count; turn++) {
            is_fine = time_frame(bench, &bench->subjects[(frame + turn) % bench->count], error);
        }
    }
    return is_fine;
}

/* Sorts the times. */
static double quantile(Subject *subject, double share) {
    ARRAY_SORT(&subject->times, compare_times);
    return milliseconds(subject->times.items[(size_t)((double)subject->times.count * share)]);
}

static void report(Bench *bench) {
    Subject *first = &bench->subjects[0];
    printf("%u frames: median %.1f ms, slowest tenth from %.1f ms", first->times.count,
           quantile(first, 0.5), quantile(first, 0.9));
    if (bench->count > 1) {
        double other = quantile(&bench->subjects[1], 0.5);
        printf("; against %.1f ms, %+.1f%%", other, 100 * (other / quantile(first, 0.5) - 1));
    }
    printf("\n");
}

int main(int argc, char **argv) {
    Arguments arguments;
    Bench bench = {.scene = scene_create()};
    Error error;
    double seconds = 60;
    bool is_fine = arguments_parse(&arguments, &FRAMES, argc - 1, argv + 1, &error) &&
                   arguments_seconds(&arguments, "--for", &seconds, &error) &&
                   add_subject(&bench, &arguments, "", &error);
    if (is_fine && arguments_have(&arguments, "--against")) {
        is_fine =
            add_subject(&bench, &arguments, arguments_value(&arguments, "--against", ""), &error);
    }
    const Settings *settings = &bench.subjects[0].run.options.settings;
    bench.offscreen = offscreen_create(antialias_setting(settings, ANTIALIAS_IF_LIGHT));
    bench.prints_each = is_fine && arguments_have(&arguments, "--each");
    is_fine = is_fine && time_frames(&bench, MAX(maths_to_int(seconds), 1), &error);
    if (is_fine) {
        report(&bench);
    }
    offscreen_destroy(bench.offscreen);
    scene_destroy(bench.scene);
    if (bench.count > 1) {
        run_close(&bench.subjects[1].run, NULL);
    }
    int status = run_close(&bench.subjects[0].run, is_fine ? NULL : &error);
    for (int i = 0; i < bench.count; i++) {
        ARRAY_FREE(&bench.subjects[i].times);
    }
    arguments_free(&arguments);
    return status;
}
