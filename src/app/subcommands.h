/* The program's subcommands, each in a file of its own. */
#pragma once

#include "app/arguments.h"

extern const Subcommand RUN_SUBCOMMAND;
extern const Subcommand CHECK_SUBCOMMAND;
extern const Subcommand TEST_SUBCOMMAND;
extern const Subcommand NATIVES_SUBCOMMAND;
extern const Subcommand INSPECT_SUBCOMMAND;
extern const Subcommand EXTRACT_SUBCOMMAND;
extern const Subcommand BUILD_SUBCOMMAND;
extern const Subcommand DATA_SUBCOMMAND;
extern const Subcommand PREVIEW_SUBCOMMAND;
extern const Subcommand PLAY_SUBCOMMAND;
extern const Subcommand RECORD_SUBCOMMAND;
extern const Subcommand TRANSCRIPT_SUBCOMMAND;
extern const Subcommand SERVE_SUBCOMMAND;
extern const Subcommand JOIN_SUBCOMMAND;

/* NULL-ended, in the order of --help. */
extern const Subcommand *const SUBCOMMANDS[];

/* Parses `words` (those after the subcommand's name) and runs it. Gives the exit status. */
int subcommand_run(const Subcommand *subcommand, int count, char **words);
