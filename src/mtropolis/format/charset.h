/* The two single-byte encodings of titles: Mac Roman and Windows-1252. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The Unicode character for `byte`. No two bytes give the same one. */
uint32_t charset_decode(uint8_t byte, bool is_mac);

/* The byte for a Unicode character, or -1 if the encoding lacks it. */
int charset_encode(uint32_t character, bool is_mac);
