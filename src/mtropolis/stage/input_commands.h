/* The commands that play a title as its user would, so that a playthrough can be a scenario. */
#pragma once

#include "mtropolis/stage/node.h"
#include "runtime/runtime.h"

extern const RuntimeCommand INPUT_COMMANDS[];

/* The live object that a user means by a name, a path or "#" and a serial number. For a name, the
 * active scene is searched first. NULL, with an error, if there is none. */
Node *stage_find_named(Stage *stage, const char *name, Error *error);
