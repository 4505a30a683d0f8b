/* Small binary map files, written field by field. */
#pragma once

#include "support/test.h"

/* Letters of `layout` take the arguments in turn: i an int as four bytes, b an int as one byte,
 * f a double as a float, s a text with its NUL, r a text without. A 0 is four zero bytes and takes
 * none; a space is nothing. */
Bytes packed_fields(const char *layout, ...);
Bytes joined_bytes(Bytes first, Bytes second);
void write_packed(const char *path, Bytes bytes);

/* A war3map.w3i of version 25 with one player. */
Bytes map_info_bytes(const char *name, int flags);
/* A war3campaign.w3f with a button for `first`, and `second` in its list only. */
Bytes campaign_bytes(const char *first, const char *second);
