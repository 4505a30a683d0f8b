/* Times whole frames: the server's update, the client's scene, the drawing, and reading it back.
 * It takes the options of `reprise run`; bench/frames.sh is how it is used. */
#include "app/run_options.h"
#include "app/screenshot.h"
#include "scene/draw_list.h"

#include <stdlib.h>

enum { MOST_FRAMES = 1000 };

static const Option OPTIONS[] = {
    {"--for", "SECONDS", "How long to go on, with a frame each second. Default: 60"},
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

static int compare_times(const void *a, const void *b) {
    return (*(const Time *)a > *(const Time *)b) - (*(const Time *)a < *(const Time *)b);
}

static double milliseconds(Time time) {
    return time_to_seconds(time) * 1000;
}

static bool time_frame(Run *run, Scene *scene, bool is_printed, Time *spent, Error *error) {
    Time start = time_on_wall();
    bool is_drawn = run_draw(run, runtime_first_seat(run->game.runtime), scene, error);
    Time described = time_on_wall();
    Bitmap *picture = is_drawn ? run_capture(run, scene, error) : NULL;
    *spent = time_on_wall() - start;
    if (is_printed) {
        printf("%s: %.0f ms, of which the scene %.0f; %zu triangles in %u draws\n",
               time_format(run->game.runtime->now).text, milliseconds(*spent),
               milliseconds(described - start), scene_triangle_count(scene), scene->draws.count);
    }
    bitmap_release(picture);
    return picture != NULL;
}

int main(int argc, char **argv) {
    Arguments arguments;
    Run run = {0};
    Error error;
    double seconds = 60;
    bool is_fine = arguments_parse(&arguments, &FRAMES, argc - 1, argv + 1, &error) &&
                   arguments_seconds(&arguments, "--for", &seconds, &error) &&
                   run_prepare(&run, &arguments, &error);
    run.has_transcript = false;
    run.is_quiet = run.options.is_watched = true;
    is_fine =
        is_fine && run_open(&run, arguments.files.items[0], &error) && run_commands(&run, &error);
    Scene *scene = scene_create();
    Time times[MOST_FRAMES];
    size_t count = 0;
    for (; is_fine && count < MOST_FRAMES && (double)count < seconds; count++) {
        run_advance(&run, TIME_SECOND, false);
        is_fine =
            time_frame(&run, scene, arguments_have(&arguments, "--each"), &times[count], &error);
    }
    if (is_fine && count > 0) {
        qsort(times, count, sizeof *times, compare_times);
        printf("%zu frames: median %.1f ms, slowest tenth from %.1f ms\n", count,
               milliseconds(times[count / 2]), milliseconds(times[count * 9 / 10]));
    }
    scene_destroy(scene);
    int status = run_close(&run, is_fine ? NULL : &error);
    arguments_free(&arguments);
    return status;
}
