/* Floating text in the world. As in the game there are 100 tags, numbered apart from handles. */
#pragma once

#include "wc3/view/types.h"

enum { TEXT_TAGS_MAX = 100 };

typedef struct {
    bool is_live;
    bool is_visible, is_permanent, is_suspended;
    char *text;
    float height; /* Of the font, in the units of frames. */
    Vec3 place;   /* z is above the ground. */
    Tint tint;
    float velocity_x, velocity_y; /* Across the screen, in the units of frames a second. */
    Time birth;                   /* When its age was zero. */
    Time suspended_age;
    Time lifespan, fade_point;
} TextTag;

typedef struct {
    TextTag tags[TEXT_TAGS_MAX];
    U32Array free_numbers; /* A stack: the last destroyed is the next made. */
} TextTags;

/* Returns the new tag's number. With none free that is 0, and tag 0 is left as it is. */
uint32_t text_tag_create(View *view);
void text_tag_destroy(View *view, TextTag *tag);

Time text_tag_age(const TextTag *tag, Time time);
void text_tag_set_age(View *view, TextTag *tag, Time age);
void text_tag_suspend(View *view, TextTag *tag, bool is_suspended);

void text_tag_set_permanent(View *view, TextTag *tag, bool is_permanent);
void text_tag_set_lifespan(View *view, TextTag *tag, Time lifespan);

/* The tint, faded as the tag's age asks. */
Tint text_tag_tint(const TextTag *tag, Time time);
