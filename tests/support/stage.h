/* Running titles in tests. A title under test tells what it sees by sending the message "Say". */
#pragma once

#include "support/test.h"
#include "support/title.h"

#include <string.h>

/* As build_title and build_title_as, but each single quote stands for a double one. */
const char *stage_title(const char *source);
const char *stage_title_as(const char *path, const char *source);

/* Builds the title and traces it through `commands`. With NULL it runs until nothing more can
 * happen, for at most ten seconds. */
const Outcome *run_title(const char *source, const char *commands);

/* The values that were said, with " | " between them. The second puts "TIME " before each. */
const char *said(const Outcome *outcome);
const char *said_when(const Outcome *outcome);

/* The run must be free of errors, and say just this. */
#define assert_says(source, commands, expected)                                                    \
    assert_string_equal(said(without_errors(run_title(source, commands))), expected)
#define assert_says_when(source, commands, expected)                                               \
    assert_string_equal(said_when(without_errors(run_title(source, commands))), expected)

const Outcome *without_errors(const Outcome *outcome);
