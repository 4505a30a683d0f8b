/* The decompressors, which an archive's cipher would hide from a fuzzer. */
#include "base/memory.h"
#include "files/mpq/codecs.h"
#include "fuzz.h"

enum { SECTOR_BYTES = 4096 };

FUZZ(input) {
    uint8_t *out = memory_new(SECTOR_BYTES, 1);
    if (mpq_decompress(input, out, SECTOR_BYTES) > SECTOR_BYTES) {
        abort();
    }
    free(out);
}
