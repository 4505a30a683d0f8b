/* `reprise check --pjass`: stands in for pjass, with its arguments, verdicts, output format and
 * exit status, so that map toolchains can call either. */
#pragma once

#include <stdbool.h>

/* `words` are those after "check". */
bool check_pjass_is_wanted(int count, char **words);

/* Gives the exit status. */
int check_pjass_main(int count, char **words);
