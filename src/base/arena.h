/* Memory that is freed all at once. A zeroed Arena is empty and ready. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *block; /* The newest; each links to the one before. */
    size_t used;       /* Bytes taken from the newest block. */
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_new(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type) ((Type *)arena_new(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_new(arena, count, sizeof(Type)))

void *arena_copy(Arena *arena, const void *block, size_t size);

/* NULL for NULL. */
char *arena_copy_text(Arena *arena, const char *text);

/* `length` bytes and a terminator. */
char *arena_copy_span(Arena *arena, const char *text, size_t length);

char *arena_format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* Forgets every allocation but keeps the newest block for the next ones. */
void arena_reset(Arena *arena);

void arena_free(Arena *arena);
