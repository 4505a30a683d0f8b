/* The heap. Sizes that come from input are checked against a limit before they reach here, so
 * running out of memory ends the program with a message and no caller tests for NULL.
 * Release with free(). */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/* Zeroed. */
void *memory_new(size_t count, size_t size);
#define NEW(Type) ((Type *)memory_new(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_new(count, sizeof(Type)))

/* The added part is not zeroed. */
void *memory_resize(void *block, size_t count, size_t size);

void *memory_copy(const void *block, size_t size);

/* NULL for NULL. */
char *memory_copy_text(const char *text);

/* `length` bytes and a terminator. */
char *memory_copy_span(const char *text, size_t length);

/* Frees `*owned` and puts a copy of `text`, which may be NULL, in its place. */
void memory_replace_text(char **owned, const char *text);

_Noreturn void memory_exhausted(void);

/* Asks for bytes that will soon be read to be brought into the cache. Any address is safe. */
static inline void prefetch(const void *start, size_t size) {
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch(
            (const void *)((uintptr_t)start + offset)); // NOLINT(performance-no-int-to-ptr)
    }
}
