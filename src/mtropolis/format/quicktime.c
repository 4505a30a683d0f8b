#include "mtropolis/format/quicktime.h"

#include "base/reader.h"

enum { ATOM_HEADER_SIZE = 8 };

/* The atoms that lead from the top of a movie to a table of chunk offsets. */
static const uint32_t PATH[] = {
    FOURCC('m', 'o', 'o', 'v'), FOURCC('t', 'r', 'a', 'k'), FOURCC('m', 'd', 'i', 'a'),
    FOURCC('m', 'i', 'n', 'f'), FOURCC('s', 't', 'b', 'l'), FOURCC('s', 't', 'c', 'o'),
};

typedef struct {
    uint8_t *movie;
    uint32_t distance;
    uint32_t moov_offset, table_count;
    bool is_damaged;
} Relocation;

static void move_chunks(Relocation *relocation, Reader *table) {
    reader_skip(table, 4);
    for (uint32_t left = reader_count(table, 4); left > 0; left--) {
        uint8_t *stored = relocation->movie + table->origin + table->position;
        uint32_t moved = reader_u32(table) + relocation->distance;
        for (int i = 0; i < 4; i++) {
            stored[i] = (uint8_t)(moved >> (24 - 8 * i));
        }
    }
    relocation->table_count++;
}

static void visit_atoms(Relocation *relocation, Reader *in, size_t depth) {
    while (reader_left(in) >= ATOM_HEADER_SIZE && !in->failure) {
        uint32_t offset = (uint32_t)(in->origin + in->position);
        uint32_t size = reader_u32(in);
        uint32_t type = reader_u32(in);
        Reader body =
            reader_part(in, size == 0 ? reader_left(in) : (size_t)size - ATOM_HEADER_SIZE);
        if (type != PATH[depth] || in->failure) {
            continue;
        }
        if (depth == 0) {
            relocation->moov_offset = offset;
        }
        if (depth + 1 == COUNT_OF(PATH)) {
            move_chunks(relocation, &body);
        } else {
            visit_atoms(relocation, &body, depth + 1);
        }
        relocation->is_damaged |= body.failure != NULL;
    }
}

const char *quicktime_relocate(uint8_t *movie, uint32_t size, uint32_t position,
                               uint32_t *moov_position) {
    Relocation relocation = {.distance = position};
    relocation.movie = movie;
    Reader in = reader_of((Bytes){movie, size});
    in.is_big_endian = true;
    visit_atoms(&relocation, &in, 0);
    *moov_position = position + relocation.moov_offset;
    if (relocation.table_count == 0) {
        return "it is not QuickTime, or its index is compressed";
    }
    return relocation.is_damaged ? "its index is damaged" : NULL;
}
