/* Command lines in the style of Quake's console, as OpenRealm takes them:
 *
 *     reprise -data DIR -tft +dedicated 1 +map Maps/Island.w3x +com_frame_limit 2000
 *
 * They are translated to a subcommand and its options, and nothing else knows of them. */
#pragma once

#include "base/arena.h"
#include "base/array.h"

/* Whether a command line that starts with this word is of that style. */
bool console_words_recognise(const char *first_word);

/* Appends the subcommand's name, then its arguments. */
bool console_words_translate(int count, char **words, Arena *arena, TextArray *translation,
                             Error *error);
