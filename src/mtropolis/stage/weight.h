/* The limit on all the strings and lists that a running title keeps.
 *
 * Whatever makes a large value pays for it in steps, so the steps taken bound how much can have
 * been added. The values are weighed only when that could have passed the limit. */
#pragma once

#include "mtropolis/stage/stage.h"

enum { STAGE_MAX_VALUE_MEGABYTES = 512 };

bool weigh_values(Stage *stage);

/* False if the title has been stopped for keeping too much. */
static inline bool stage_bears_weight(Stage *stage) {
    return LIKELY(stage->tasks.steps_left >= stage->tasks.next_weighing) || weigh_values(stage);
}
