/* The game's generator of random numbers: the same seed gives the retail game's sequence. */
#pragma once

#include "state/sync.h"

typedef struct {
    uint32_t sum;
    uint8_t indices[4];
} Random;

/* As SetRandomSeed. */
void random_seed(Random *random, uint32_t seed);

/* As a game starts: without the step that SetRandomSeed discards. */
void random_start(Random *random, uint32_t seed);

uint32_t random_next(Random *random);

/* From `from` up by the distance between the two, ends included. Equal bounds take no step. */
int32_t random_integer(Random *random, int32_t from, int32_t to);
float random_real(Random *random, float from, float to);

/* At least 0, below 1. */
float random_share(Random *random);

void random_sync(Sync *sync, const char *name, Random *random);
