/* Collects the captions of successive frames into SubRip text. A zeroed one is empty. */
#pragma once

#include "base/buffer.h"
#include "base/clock.h"

typedef struct {
    Buffer file;
    Buffer caption; /* The one that is showing. */
    Time start;
    uint32_t count;
} Subtitles;

/* Appends one cue. `note` follows the times, where players ignore it; it may be empty. */
void subtitles_put_cue(Buffer *file, uint32_t number, Time start, Time end, const char *note,
                       const char *text);

/* Says what is showing from `time` on; "" for nothing, which is also how the last one ends. */
void subtitles_show(Subtitles *subtitles, Time time, const char *caption);
void subtitles_free(Subtitles *subtitles);
