/* The dictionary of Obsidian's word games, which lies inside the code of its plug-in. */
#pragma once

#include "base/arena.h"
#include "mtropolis/format/title_file.h"

typedef struct {
    Arena arena;
    TextArray words; /* In lower case and alphabetical order. */
} WordList;

/* Knows the English retail releases. On failure the list is empty. Free it either way. */
bool word_list_load(TitleFile *title, WordList *list, Error *error);
void word_list_free(WordList *list);

/* The word's place, from 1; or 0. */
uint32_t word_list_find(const WordList *list, const char *word);
