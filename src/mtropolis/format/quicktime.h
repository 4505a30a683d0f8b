/* What a title needs to know of a QuickTime movie that it holds. */
#pragma once

#include <stdint.h>

/* Rewrites a free-standing movie so that it may lie at `position` in a larger file, and says where
 * its index (the moov atom) then is. Returns NULL, or the reason why it cannot be done. */
const char *quicktime_relocate(uint8_t *movie, uint32_t size, uint32_t position,
                               uint32_t *moov_position);
