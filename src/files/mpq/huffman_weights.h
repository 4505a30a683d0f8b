/* The starting weights of MPQ's Huffman coder. A stream's first byte picks a row. */
#pragma once

#include <stdint.h>

enum { HUFFMAN_KIND_COUNT = 9 };

extern const uint8_t HUFFMAN_WEIGHTS[HUFFMAN_KIND_COUNT][256];
