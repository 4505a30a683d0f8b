#include "app/measure/measure.h"
#include "app/report.h"
#include "app/run.h"
#include "app/run_options.h"
#include "app/subcommands.h"

static const Option OPTIONS[] = {
    {"--for", "SECONDS",
     "Simulated time to run after the commands. Default: 0 with commands; else "
     "until the game ends, nothing more can happen, or 600"},
    {"--leaks", NULL, "Report the lines that keep making objects and never destroy them"},
    {0},
};

static int run_main(const Arguments *arguments) {
    Run run;
    Measuring measuring = {0};
    Error error;
    bool is_open_ended = !arguments_have(arguments, "--for") && !arguments_have(arguments, "--do");
    double seconds = is_open_ended ? LONGEST_OPEN_ENDED_RUN_SECONDS : 0;
    bool is_fine = run_prepare(&run, arguments, &error) &&
                   arguments_seconds(arguments, "--for", &seconds, &error);
    measuring_start(&measuring, arguments, &run);
    Report report;
    report_start(&report, arguments, &run);
    if (arguments_have(arguments, "--leaks")) {
        settings_set(&run.options.settings, "leaks", "1");
    }
    is_fine =
        is_fine && run_open(&run, arguments->files.items[0], &error) && run_commands(&run, &error);
    if (is_fine && seconds > 0) {
        run_advance(&run, time_from_seconds(seconds), is_open_ended);
    }
    int status = run_close(&run, is_fine ? NULL : &error);
    return report_finish(&report, measuring_finish(&measuring, status));
}

static void print_more_help(void) {
    run_options_print_settings();
    run_print_commands();
}

const Subcommand RUN_SUBCOMMAND = {
    .name = "run",
    .usage = "FILE [OPTION...]",
    .summary = "Run headless, as fast as the machine allows, and print the transcript",
    .details = "FILE is a map, a campaign, a bare .j or .lua script, an mTropolis title or a save. "
               "The exit status is 0 if all was well, 1 if the content has a fault, and 2 for bad "
               "usage or a file that cannot be read.",
    .option_lists = (const Option *const[]){OPTIONS, MEASURE_OPTIONS, REPORT_OPTIONS, DATA_OPTIONS,
                                            GAME_OPTIONS, NULL},
    .least_files = 1,
    .most_files = 1,
    .main = run_main,
    .print_more_help = print_more_help,
};
