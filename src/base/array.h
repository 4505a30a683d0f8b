/* Growing arrays on the heap. A zeroed one is empty. The macros take a pointer to the array and
 * evaluate it more than once. Growing moves the items.
 *
 *     ARRAY(Point) points = {0};
 *     ARRAY_PUSH(&points, ((Point){1, 2}));
 *     ARRAY_EACH(Point, point, &points) { ... }
 *     ARRAY_FREE(&points);
 */
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* Makes room for `total` items. */
#define ARRAY_RESERVE(array, total)                                                                \
    ((size_t)(total) > (array)->capacity                                                           \
         ? (void)((array)->items = array_grow((void *)(array)->items, &(array)->capacity, total,   \
                                              sizeof *(array)->items))                             \
         : (void)0)

/* Appends `item`, which must not refer to the array itself. */
#define ARRAY_PUSH(array, item)                                                                    \
    (ARRAY_RESERVE(array, (array)->count + 1), (void)((array)->items[(array)->count++] = (item)))

/* Sets the count; new items are zeroed. */
#define ARRAY_RESIZE(array, total)                                                                 \
    (ARRAY_RESERVE(array, total),                                                                  \
     array_set_count((void *)(array)->items, &(array)->count, total, sizeof *(array)->items))

/* Appends a zeroed item and gives its address. */
#define ARRAY_ADD(array) (ARRAY_RESIZE(array, (array)->count + 1), &ARRAY_LAST(array))

#define ARRAY_INSERT(array, index, item)                                                           \
    (ARRAY_RESERVE(array, (array)->count + 1),                                                     \
     array_open_gap((void *)(array)->items, &(array)->count, index, sizeof *(array)->items),       \
     (void)((array)->items[index] = (item)))

/* Keeps the order of the others. */
#define ARRAY_REMOVE(array, index)                                                                 \
    array_close_gap((void *)(array)->items, &(array)->count, index, sizeof *(array)->items)

#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])
#define ARRAY_POP(array) ((array)->items[--(array)->count])

/* The body must not grow or shrink the array. */
#define ARRAY_EACH(Type, item, array)                                                              \
    for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)

#define ARRAY_SORT(array, compare)                                                                 \
    ((array)->count                                                                                \
         ? qsort((void *)(array)->items, (array)->count, sizeof *(array)->items, compare)          \
         : (void)0)

/* The memory that it holds, used or not. */
#define ARRAY_BYTES(array) ((size_t)(array)->capacity * sizeof *(array)->items)

#define ARRAY_FREE(array)                                                                          \
    (free((void *)(array)->items), (array)->items = NULL,                                          \
     (void)((array)->count = (array)->capacity = 0))

typedef ARRAY(uint32_t) U32Array;
typedef ARRAY(const char *) TextArray;

void *array_grow(void *items, uint32_t *capacity, size_t total, size_t item_size);
void array_set_count(void *items, uint32_t *count, size_t total, size_t item_size);
void array_open_gap(void *items, uint32_t *count, size_t index, size_t item_size);
void array_close_gap(void *items, uint32_t *count, size_t index, size_t item_size);
