/* Warcraft III's codes within a text: |cAARRGGBB, |r, |n and ||. */
#pragma once

#include <stdint.h>

typedef enum { CODE_NONE, CODE_COLOR, CODE_RESET, CODE_LETTER } ColorCodeKind;

typedef struct {
    ColorCodeKind kind;
    int length;     /* 0 for CODE_NONE. */
    uint32_t value; /* The colour, or the character that it stands for. */
} ColorCode;

/* The code that the text starts with. A bar that starts none is only a bar. */
ColorCode color_code_read(const char *text);
