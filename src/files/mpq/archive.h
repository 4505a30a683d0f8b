/* An open archive, for the files that implement files/mpq/mpq.h. */
#pragma once

#include "base/table.h"
#include "files/disk.h"
#include "files/mpq/format.h"
#include "files/mpq/mpq.h"

typedef struct {
    uint32_t slot;  /* In the hash table. */
    uint32_t reach; /* How many slots before it a probe may start without meeting a free one. */
    uint32_t block;
    uint32_t namesake; /* The next entry with the same name hashes, plus one; or 0. */
    uint16_t language;
} MpqEntry;

struct Mpq {
    char *name;
    DiskFile *file; /* NULL when `memory` holds the archive. */
    Bytes memory;
    uint32_t size; /* Of the whole file, as far as 32-bit offsets reach. */
    uint32_t start;
    uint32_t sector_size;
    uint32_t slot_count;
    ARRAY(MpqBlock) blocks;
    ARRAY(MpqEntry) entries;
    IntTable entry_of_name; /* An index plus one. Protectors fill the archive's own table, which
                               would make each miss a walk through all of it. */
    MpqCipher cipher;
};

/* `offset` counts from the header and wraps, which lets data lie before it. */
bool mpq_fetch(const Mpq *archive, uint32_t offset, void *into, size_t size);
