/* A JSON tree as text for people: `key: value` lines, with lists of flat maps as tables. */
#pragma once

#include "base/json.h"

/* Control characters in the texts are made visible. */
void outline_write(Buffer *out, const Json *map);
