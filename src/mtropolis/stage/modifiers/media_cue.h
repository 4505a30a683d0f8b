/* Media cue messengers, which send when their element's media passes a position. */
#pragma once

#include "mtropolis/stage/node.h"

/* The media of `element` has played from just after `from` up to `to`, in its own units. */
void media_cues_pass(Stage *stage, Node *element, int32_t from, int32_t to);

/* The next position from `position` onward at which a cue may send, or INT32_MAX. */
int32_t media_cues_next(Node *element, int32_t position);
