/* Reads untrusted bytes. A reader that has failed stays failed and yields zeros, so a parser
 * reads a whole record and calls reader_check once. */
#pragma once

#include "base/common.h"
#include "base/error.h"

typedef struct {
    const uint8_t *data;
    size_t size, position;
    size_t origin; /* Where `data` lies in its file, for the offsets in messages. */
    bool is_big_endian;
    const char *failure; /* NULL while all is well. */
} Reader;

/* Little-endian, from the start. */
Reader reader_of(Bytes bytes);
Reader reader_of_big_endian(Bytes bytes);

/* The next `size` bytes as a reader of their own, which `in` then skips. */
Reader reader_part(Reader *in, size_t size);

uint8_t reader_u8(Reader *in);
uint16_t reader_u16(Reader *in);
uint32_t reader_u32(Reader *in);
uint64_t reader_u64(Reader *in);
int16_t reader_i16(Reader *in);
int32_t reader_i32(Reader *in);
float reader_f32(Reader *in);
double reader_f64(Reader *in);
uint64_t reader_varint(Reader *in);
int64_t reader_signed_varint(Reader *in);

/* Four letters, the first one highest, whatever the reader's byte order. */
uint32_t reader_fourcc(Reader *in);

/* Borrows the next `size` bytes; NULL on failure. */
const uint8_t *reader_bytes(Reader *in, size_t size);

/* Copies the next `size` bytes; zeros on failure. */
void reader_copy(Reader *in, void *into, size_t size);

/* Borrows a zero-terminated string; "" on failure. */
const char *reader_text(Reader *in);

/* Reads a 32-bit count of items that take at least `item_bytes` each. */
uint32_t reader_count(Reader *in, size_t item_bytes);

/* Gives `count` if the remaining bytes can hold that many items; else fails and gives 0. */
uint32_t reader_bound(Reader *in, uint64_t count, size_t item_bytes);

void reader_skip(Reader *in, size_t size);
void reader_seek(Reader *in, size_t position);
size_t reader_left(const Reader *in);

/* Fails the reader at its position, unless it has failed already. `reason` is a literal. */
void reader_fail(Reader *in, const char *reason);

/* True if nothing failed; else records "what: reason at offset N". */
bool reader_check(const Reader *in, const char *what, Error *error);
