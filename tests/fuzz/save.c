/* Saves whose checksum is right and whose fields are not. The input's first byte chooses an
 * example's save, and the rest is edits to its fields: three bytes of place, and one to add there.
 * A save that loads must also run. */
#include "base/reader.h"
#include "fuzz.h"
#include "runs.h"
#include "runtime/save_file.h"

enum { EDIT_BYTES = 4 };

typedef struct {
    const char *content;
    Buffer fields;
} Original;

static void save_example(Original *original, const char *content, Time at, const char *path) {
    Run run;
    Error error;
    prepare_quiet_run(&run);
    if (!run_open(&run, content, &error)) {
        abort();
    }
    run_advance(&run, at, false);
    if (!game_save(&run.game, path, &error) || !save_file_read(path, &original->fields, &error)) {
        abort();
    }
    original->content = content;
    run_close(&run, NULL);
}

static const Original *choose_original(uint8_t choice, const char *path) {
    static Arena lasting;
    static Original originals[3];
    if (!originals[0].content) {
        save_example(&originals[0], EXAMPLE_MAP, 5 * TIME_SECOND, path);
        save_example(&originals[1], EXAMPLE_MAP, 26 * TIME_SECOND, path);
        save_example(&originals[2], example_title(&lasting), 2 * TIME_SECOND, path);
    }
    return &originals[choice % COUNT_OF(originals)];
}

FUZZ(input) {
    Buffer file = {0};
    save_file_unpack(input, "fuzz", &file, NULL);
    buffer_truncate(&file, 0);

    Reader in = reader_of(input);
    const char *path = scratch_path(arena, "game.save");
    const Original *original = choose_original(reader_u8(&in), path);
    size_t size = original->fields.size;
    uint8_t *fields = arena_copy(arena, original->fields.data, size);
    while (reader_left(&in) >= EDIT_BYTES) {
        uint32_t edit = reader_u32(&in);
        fields[(edit & 0xFFFFFF) % size] += (uint8_t)(edit >> 24);
    }
    save_file_pack((Bytes){fields, size}, &file);
    write_scratch(path, buffer_bytes(&file));
    buffer_free(&file);

    Run run;
    prepare_quiet_run(&run);
    run.moved_content = original->content;
    if (run_open(&run, path, &(Error){0})) {
        run_advance(&run, 2 * TIME_SECOND, false);
        game_digest(&run.game);
    }
    run_close(&run, NULL);
}
