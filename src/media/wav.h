/* The header of a RIFF WAVE file. */
#pragma once

#include "base/buffer.h"

enum { WAV_PCM = 1, WAV_FLOAT = 3 };

typedef struct {
    uint32_t encoding, channels, rate, bytes_per_second, block_bytes, bits;
    uint32_t frames_per_block; /* Of ADPCM; else 0. */
    uint32_t frames;           /* As a compressed file states it; else 0. */
    uint64_t data_offset, data_size;
} WavHeader;

/* `head` is the start of a file of `file_size` bytes. False unless it reaches the samples. */
bool wav_header_read(Bytes head, uint64_t file_size, WavHeader *header);

/* Appends the header of a 16-bit file. */
void wav_header_write(Buffer *out, int rate, int channels, uint32_t data_size);
