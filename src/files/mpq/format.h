/* What the MPQ reader and writer share: the layout, the name hashes and the cipher. */
#pragma once

#include "base/common.h"

#define MPQ_SIGNATURE "MPQ\x1A"
#define MPQ_FREE_SLOT 0xFFFFFFFFU
#define MPQ_FILE_EXISTS 0x80000000U

enum {
    MPQ_HEADER_BYTES = 32,
    MPQ_HEADER_ALIGNMENT = 512,
    MPQ_SMALLEST_SECTOR = 512,
    MPQ_ENTRY_BYTES = 16, /* In both tables. */
    MPQ_FILE_IMPLODED = 0x100,
    MPQ_FILE_COMPRESSED = 0x200,
    MPQ_FILE_ENCRYPTED = 0x10000,
    MPQ_FILE_KEY_BY_POSITION = 0x20000,
    MPQ_FILE_SINGLE_UNIT = 0x1000000,
    MPQ_FILE_SECTOR_CHECKSUMS = 0x4000000,
};

typedef struct {
    uint32_t offset; /* From the header, modulo 2^32. */
    uint32_t packed_size, size, flags;
} MpqBlock;

typedef enum { MPQ_HASH_SLOT, MPQ_HASH_NAME_A, MPQ_HASH_NAME_B, MPQ_HASH_KEY } MpqHash;

typedef struct {
    uint32_t rows[5][256]; /* One for each hash, and one for the cipher. */
} MpqCipher;

void mpq_cipher_init(MpqCipher *cipher);
uint32_t mpq_hash(const MpqCipher *cipher, const char *name, MpqHash kind);
/* Both name hashes: all that an archive keeps of a name. */
uint64_t mpq_name_hash(const MpqCipher *cipher, const char *name);

/* In place. Bytes after the last whole word stay plain. */
void mpq_encrypt(const MpqCipher *cipher, uint8_t *data, size_t size, uint32_t key);
void mpq_decrypt(const MpqCipher *cipher, uint8_t *data, size_t size, uint32_t key);

/* The one key, if any, whose low byte is `low_byte` and that turns a first word `plain` into
 * `encrypted`. */
bool mpq_key_from_first_word(const MpqCipher *cipher, uint32_t plain, uint32_t encrypted,
                             uint8_t low_byte, uint32_t *key);
