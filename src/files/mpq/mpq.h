/* Reads MPQ archives as Warcraft III does: the first format only, believing as little of the
 * header as the game needs, since protected maps lie in the rest. Any thread may read. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/common.h"

enum {
    MPQ_MAX_ENTRIES = 1 << 20,      /* In each table. */
    MPQ_MAX_FILE_BYTES = 256 << 20, /* Unpacked. */
    MPQ_MAX_EXPANSION = 4096,       /* A file's size over its whole archive's. */
    MPQ_MAX_HEADER_OFFSET = 64 << 20,
};

typedef struct Mpq Mpq;

/* One stored file. A name has several if it is stored in several languages. */
typedef struct {
    uint32_t block;
    uint32_t size, packed_size;
    uint16_t language; /* A Windows language id; 0 is neutral. */
    bool is_encrypted;
} MpqFile;
typedef ARRAY(MpqFile) MpqFiles;

/* Whether the file has an archive's signature in a place where one may start. */
bool mpq_recognise(const char *path);

/* Each returns NULL and fills `error` on failure. */
Mpq *mpq_open(const char *path, Error *error);
/* Borrows `bytes` until mpq_close. `name` is for messages. */
Mpq *mpq_open_bytes(Bytes bytes, const char *name, Error *error);
void mpq_close(Mpq *archive);

const char *mpq_name(const Mpq *archive);

/* The entry of that language, else the neutral one, else any. */
bool mpq_find(const Mpq *archive, const char *name, uint16_t language, MpqFile *file);
/* Appends the entry of each language that the name has. */
void mpq_find_all(const Mpq *archive, const char *name, MpqFiles *files);
/* Appends every stored file, named or not, in the archive's order. */
void mpq_all_files(const Mpq *archive, MpqFiles *files);

/* Unpacks a file into `arena`, followed by a NUL. `name` gives the key of an encrypted file; if it
 * is NULL the key is worked out from the file's sector table, where there is one. */
bool mpq_read(const Mpq *archive, const MpqFile *file, const char *name, Arena *arena, Bytes *bytes,
              Error *error);
