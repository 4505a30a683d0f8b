#include "base/array.h"

#include "base/common.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 4 };

void *array_grow(void *items, uint32_t *capacity, size_t total, size_t item_size) {
    if (total > INT32_MAX) {
        memory_exhausted();
    }
    size_t doubled = MAX((size_t)*capacity * 2, (size_t)SMALLEST_CAPACITY);
    *capacity = (uint32_t)MAX(total, doubled);
    return memory_resize(items, *capacity, item_size);
}

void array_set_count(void *items, uint32_t *count, size_t total, size_t item_size) {
    if (total > *count) {
        memset((char *)items + *count * item_size, 0, (total - *count) * item_size);
    }
    *count = (uint32_t)total;
}

void array_open_gap(void *items, uint32_t *count, size_t index, size_t item_size) {
    assert(index <= *count);
    char *gap = (char *)items + index * item_size;
    memmove(gap + item_size, gap, ((*count)++ - index) * item_size);
}

void array_close_gap(void *items, uint32_t *count, size_t index, size_t item_size) {
    assert(index < *count);
    char *gap = (char *)items + index * item_size;
    memmove(gap, gap + item_size, (--*count - index) * item_size);
}
