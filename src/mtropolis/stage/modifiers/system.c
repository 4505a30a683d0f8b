/* The plug-ins that deal with the machine, and what all plug-ins share. */
#include "files/disk.h"
#include "media/picture.h"
#include "mtropolis/stage/drawing/screen.h"
#include "mtropolis/stage/modifiers/storage.h"
#include "mtropolis/stage/modifiers/types.h"
#include "mtropolis/stage/stage.h"

Datum plug_in_value(const Node *node, uint32_t index, DatumKind kind) {
    const DatumList *values = &node->data->plug_in.values;
    if (index < values->count && values->items[index].kind == kind) {
        return values->items[index];
    }
    Datum zero;
    memset(&zero, 0, sizeof zero);
    zero.kind = kind;
    return zero;
}

void plug_in_listen(Node *node) {
    node->when = plug_in_value(node, 0, DATUM_EVENT).event;
}

static MiniValue get_depth(Access *access) {
    return mini_integer(managers_screen_depth(access->stage));
}

static MiniValue get_screen_size(Access *access) {
    return mini_point(access->stage->runtime.width, access->stage->runtime.height);
}

/* A title that sizes its caches by this finds a machine that was generous in its day. */
static MiniValue get_memory(Access *access) {
    (void)access;
    return mini_integer(256 * 1024 * 1024);
}

const NodeType SYSTEM_INFO_TYPE = {
    .name = "SysInfo",
    .note = "The screen is the title's own size",
    .attributes = (const Attribute[]){{"bitdepth", MINI_INTEGER, get_depth},
                                      {"screensize", MINI_POINT, get_screen_size},
                                      {"currentram", MINI_INTEGER, get_memory},
                                      {0}},
};

static void print(Stage *stage, Node *node, Message *message) {
    (void)message;
    Json *event = report_begin(stage, "print");
    json_put_text(event, "name", node->name);
    trace_emit(stage->runtime.options->trace, event);
    if (!stage->runtime.options->user_folder) {
        return;
    }
    Arena arena = {0};
    Error error;
    const char *name = arena_format(&arena, "%s.png", node->name[0] ? node->name : "print");
    const char *path = storage_path(stage, name, &arena);
    if (!disk_make_folders(path_folder(&arena, path), &error) ||
        !picture_write_png(screen_paint(stage), path, &error)) {
        stage_warn(stage, "save_failed", "%s", error.message);
    }
    arena_free(&arena);
}

const NodeType PRINT_TYPE = {
    .name = "Print",
    .note = "Writes the screen as a PNG in the title's user folder; its options are not known",
    .create = plug_in_listen,
    .start = print,
};
