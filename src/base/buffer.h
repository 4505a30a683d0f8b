/* Growing bytes, for building text and binary files. A zeroed Buffer is empty.
 * The bytes are always followed by a zero that `size` does not count. */
#pragma once

#include "base/common.h"
#include "base/error.h"

typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool is_big_endian; /* The order in which numbers are written. */
} Buffer;

/* Appends `size` bytes, not zeroed, and gives their address. */
uint8_t *buffer_extend(Buffer *buffer, size_t size);

void buffer_put(Buffer *buffer, const void *bytes, size_t size);
void buffer_put_zeros(Buffer *buffer, size_t size);
void buffer_put_text(Buffer *buffer, const char *text);       /* Without its terminator. */
void buffer_put_terminated(Buffer *buffer, const char *text); /* NULL is put as "". */
void buffer_put_char(Buffer *buffer, char letter);
void buffer_put_utf8(Buffer *buffer, uint32_t code_point);
void buffer_format(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);

void buffer_put_u8(Buffer *buffer, uint8_t value);
void buffer_put_u16(Buffer *buffer, uint16_t value);
void buffer_put_u32(Buffer *buffer, uint32_t value);
void buffer_put_u64(Buffer *buffer, uint64_t value);
void buffer_put_f32(Buffer *buffer, float value);
void buffer_put_f64(Buffer *buffer, double value);

/* Seven bits a byte, lowest first. The signed form keeps small negative numbers short. */
void buffer_put_varint(Buffer *buffer, uint64_t value);
void buffer_put_signed_varint(Buffer *buffer, int64_t value);

/* Overwrites four bytes written earlier, such as a length. */
void buffer_patch_u32(Buffer *buffer, size_t offset, uint32_t value);

/* Never NULL; valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);
Bytes buffer_bytes(const Buffer *buffer);

/* Hands the bytes to the caller, who frees them, and leaves the buffer empty. Never NULL. */
char *buffer_take(Buffer *buffer);

void buffer_truncate(Buffer *buffer, size_t size);
void buffer_free(Buffer *buffer);
