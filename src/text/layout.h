/* Text as characters and glyphs with places. */
#pragma once

#include "text/fonts.h"

enum { TEXT_MAX_CHARACTERS = 65536 }; /* What follows is not laid out. */

typedef struct {
    uint32_t code;
    uint32_t offset; /* Of its first byte. */
    Rgba color;
    SizedFace face;
    float advance;
    float x, y; /* Its left edge, and the top of its line. */
} Letter;

typedef struct {
    uint32_t glyph, letter;
    float x, y; /* From its letter's place on the baseline. */
} PlacedGlyph;

typedef struct {
    ARRAY(Letter) letters; /* The last has code 0, and stands for the text's end. */
    ARRAY(PlacedGlyph) glyphs;
    float ascent, line_height;
    TextSize size;
} TextLayout;

/* Lays the text out in `box`; free it with text_layout_free. */
TextLayout text_layout(Fonts *fonts, const TextStyle *style, const char *text, Box box);
void text_layout_free(TextLayout *layout);
