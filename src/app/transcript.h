/* The trace for people: time, who perceived it, and what. Lines that several seats perceive at one
 * moment are printed once, with all their players. */
#pragma once

#include "base/array.h"
#include "base/clock.h"
#include "base/json.h"

#include <stdio.h>

typedef struct {
    char *text;
    uint32_t players;
} TranscriptLine;

typedef struct {
    FILE *out;
    bool has_colour;
    uint32_t seats; /* A bit for each seated player. */
    Time time;      /* Of the lines that wait for other seats. */
    ARRAY(TranscriptLine) waiting;
    uint32_t lines_spoken, texts_shown;
} Transcript;

void transcript_init(Transcript *transcript, FILE *out);
void transcript_hear(Transcript *transcript, const Json *event);
void transcript_flush(Transcript *transcript);

/* Appends the words for an event, without time or player; nothing for one that is left out. */
void transcript_describe(const Transcript *transcript, const Json *event, Buffer *line);

void transcript_free(Transcript *transcript);

/* Each appends the words for an event of its runtime, and nothing for any other. The text goes
 * through text_put_printable or transcript_put_game_text; a line break in it is indented. */
void transcript_describe_map_event(const Transcript *transcript, const Json *event, Buffer *line);
void transcript_describe_title_event(const Json *event, Buffer *line);

/* Appends Warcraft III text, its colour codes as colour on a terminal and dropped elsewhere. */
void transcript_put_game_text(Buffer *line, const char *text, bool has_colour);
