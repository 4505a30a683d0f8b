/* Failures that bad input can cause. Only our own mistakes assert. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#endif

/* The values are the program's exit statuses. */
typedef enum {
    ERROR_NONE = 0,
    ERROR_CONTENT = 1,   /* The file was read, and what it says is at fault. */
    ERROR_UNREADABLE = 2 /* Bad usage, or a file that cannot be read. */
} ErrorKind;

enum { ERROR_FILE_BYTES = 512, ERROR_MESSAGE_BYTES = 1024 };

typedef struct {
    ErrorKind kind;
    uint32_t line;               /* 0 when the failure has no line. */
    char file[ERROR_FILE_BYTES]; /* Empty when the message names its own subject. */
    char message[ERROR_MESSAGE_BYTES];
} Error;

/* Each of these returns false, so that a failing function can end with `return error_...`.
 * `error` may be NULL when the caller does not care why. */

/* Records an ERROR_UNREADABLE. */
bool error_set(Error *error, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* Records an ERROR_CONTENT at a line of a source file. */
bool error_at(Error *error, const char *file, uint32_t line, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

/* Puts "context: " before the message already recorded. */
bool error_prefix(Error *error, const char *pattern, ...) PRINTF_LIKE(2, 3);
