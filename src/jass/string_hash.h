/* The game's StringHash, which the compiler needs in order to find collisions. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Bob Jenkins' lookup2 of the text with a to z in upper case and `/` as `\`. The empty text gives
 * 0. */
int32_t jass_string_hash(const char *text, size_t size);
