/* Finds the places where a map's script gives literal text to the player, without running it. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "wc3/world/content.h"

typedef struct {
    uint32_t line;
    TextArray literals; /* The arguments that are not empty, as written; in the arena. */
} DialogueLine;
typedef ARRAY(DialogueLine) DialogueLines;

/* A line is a call, with a string literal, of a native that shows a transmission or a message, or
 * of a function of the map's or Blizzard.j's that hands its arguments on to one. */
void dialogue_lines_find(const Content *content, Arena *arena, DialogueLines *lines);
