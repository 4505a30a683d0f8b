/* Finding and reading titles, and the forms of object that are read but never written. */
#include "base/buffer.h"
#include "base/text.h"
#include "mtropolis/format/title_file.h"
#include "support/test.h"
#include "support/title.h"

#include <stdio.h>

static const char TWO_DISCS[] =
    "title \"Voyage\" %s {\n"
    "section { scene \"Port\" { change_scene when scene_started to \"Sea\" } }\n"
    "section segment 2 { scene \"Sea\" { messenger when scene_started send \"Arrived\" } } }";

static bool arrives(const char *path) {
    return text_equal(fields(TRACE(path), "message", "name"), "Arrived\n");
}

static void move_file(const char *from, const char *to) {
    write_bytes(to, read_bytes(from).data, read_bytes(from).size);
    assert_int_equal(remove(from), 0);
}

TEST(a_disc_is_searched_by_content) {
    build_title_as("one1.mpl", format(TWO_DISCS, ""));
    write_text("disc/AUTORUN.MPL", "not a title");
    move_file("one1.mpl", "disc/DATA/GAME.C9A");
    move_file("one2.mpx", "disc/VOYAGE2.MPX");
    assert_true(arrives("disc"));
    move_file("disc/VOYAGE2.MPX", "disc/more/S_6842.mpx");
    assert_true(arrives("disc"));
    assert_contains(REPRISE("inspect", "disc/more/S_6842.mpx")->err, "a further segment");
}

TEST(a_missing_segment_is_named_when_it_is_needed) {
    build_title_as("DATA1.MFX", format(TWO_DISCS, "platform cross version 2"));
    assert_true(arrives("DATA1.MFX"));
    assert_int_equal(remove("DATA2.MXX"), 0);
    const Outcome *run = REPRISE("inspect", "DATA1.MFX");
    assert_int_equal(run->status, 2);
    assert_contains(run->out, "change_scene when scene_started to \"Sea\"");
    assert_contains(run->err, "segment 2 is missing: there is no \"DATA2.MXX\"");
}

/* The first version, which has no checksum. */
static void wrap_in_macbinary(const char *path, const char *wrapped) {
    Bytes data = read_bytes(path);
    Buffer file = {.is_big_endian = true};
    buffer_put(&file, "\0\4Name", 6);
    buffer_put_zeros(&file, 83 - file.size);
    buffer_put_u32(&file, (uint32_t)data.size);
    buffer_put_zeros(&file, 128 - file.size);
    buffer_put(&file, data.data, data.size);
    write_bytes(wrapped, file.data, file.size);
    buffer_free(&file);
    assert_int_equal(remove(path), 0);
}

TEST(segments_may_be_in_macbinary) {
    build_title_as("Voyage1", format(TWO_DISCS, "platform mac"));
    wrap_in_macbinary("Voyage1", "disc/Voyage1.bin");
    wrap_in_macbinary("Voyage2", "disc/Voyage2.bin");
    assert_true(arrives("disc"));
    assert_true(arrives("disc/Voyage1.bin"));
}

TEST(every_truncation_is_an_error_with_an_offset) {
    Bytes whole =
        read_bytes(build_title("title { scene { script when play { set x to \"y\" } } }"));
    for (size_t size = 0; size < whole.size; size++) {
        Error error = {0};
        TitleFile *title = title_file_open_memory("cut", whole.data, size, &error);
        if (title) {
            const DataObject *scene =
                title_file_project(title)->root->children.first->children.first->children.last;
            assert_null(title_file_scene(title, scene, &error));
        }
        title_file_close(title);
        assert_contains(error.message, "cut: ");
        assert_contains(error.message, "offset");
    }
}

static void put_frame(Buffer *out, uint32_t type, uint16_t revision, uint32_t size) {
    buffer_put_u32(out, type);
    buffer_put_u16(out, revision);
    buffer_put_u32(out, 0);
    buffer_put_u32(out, size);
}

/* A built-in modifier called "M", with a body of `size` bytes of which `body` has the first. */
static void put_modifier(Buffer *out, uint32_t type, uint16_t revision, Bytes body, uint32_t size) {
    put_frame(out, type, revision, 36 + size);
    buffer_put_zeros(out, 18);
    buffer_put(out, "\2\0M", 4);
    buffer_put(out, body.data, body.size);
    buffer_put_zeros(out, size - body.size);
}

/* A plug-in called "P", whose size counts its name once. */
static void put_plug_in(Buffer *out, uint16_t envelope, const char *class_name, uint16_t revision,
                        Bytes payload) {
    put_frame(out, UINT32_MAX, envelope, 54 + (uint32_t)payload.size);
    buffer_put_text(out, class_name);
    buffer_put_zeros(out, 26 - strlen(class_name));
    buffer_put_u16(out, revision);
    buffer_put_zeros(out, 8);
    buffer_put(out, "\2\0P", 4);
    buffer_put(out, payload.data, payload.size);
}

/* Inspects a Windows title whose one scene holds `objects`, which it frees. */
static const Outcome *inspect_objects(Buffer *objects) {
    enum { LAST_STREAM_SIZE_OFFSET = 34 + 22 + 4 * 42 - 4, STREAM_HEADER_SIZE = 38 };
    Bytes empty = read_bytes(build_title("title { palette { integer n }; scene }"));
    Buffer file = {0};
    buffer_put(&file, empty.data, empty.size);
    buffer_put(&file, objects->data, objects->size);
    buffer_patch_u32(&file, LAST_STREAM_SIZE_OFFSET, STREAM_HEADER_SIZE + (uint32_t)objects->size);
    write_bytes("title.mpl", file.data, file.size);
    buffer_free(&file);
    buffer_free(objects);
    return REPRISE("inspect", "title.mpl");
}

TEST(an_unknown_object_is_an_error_with_its_type_and_offset) {
    Buffer objects = {0};
    put_frame(&objects, 0x777, 1, 14);
    const char *message = inspect_objects(&objects)->err;
    assert_contains(message,
                    format("title.mpl: unknown object (object of type 0x777 at offset %zu)",
                           read_bytes("title.mpl").size - 14));
    put_modifier(&objects, 0x140, 1007, BYTES(""), 10);
    assert_contains(inspect_objects(&objects)->err, "unknown revision 1007 (object of type 0x140");
}

TEST(older_modifiers_are_read_as_the_newer_ones) {
    Buffer objects = {0};
    put_modifier(&objects, 0x3CA, 1001, BYTES("\x2F\1\0\0\0\0\0\0\1\0\0\0\0\0\x0B"), 18);
    put_modifier(&objects, 0x3CA, 1001, BYTES("\0\0\1\x2F\0\0\0\0\0\0\0\1\0\0\0\0\0\x0D"), 18);
    put_modifier(&objects, 0x3CA, 1001, BYTES(""), 0);
    put_modifier(&objects, 0x33E, 1000, BYTES("\0\0\0\0\x2D\1"), 12);
    put_modifier(&objects, 0x21C, 1001,
                 BYTES("\0\0\0\0\xC9\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\0\0\0\0\x40\x4B\x4C\0\0"
                       "\0\0\0\0\0\0\0\7\0\x08\0\3"),
                 52);
    put_modifier(&objects, 0x4D8, 1000, BYTES("\0\0\0\0\xC9"), 76);
    objects.data[objects.size - 4] = 3;
    buffer_put_text(&objects, "a.b");
    put_frame(&objects, 0x27, 0, 32);
    buffer_put(&objects, "\1\0\0\0\0\0\0\0\0\0\2\0\0\0\0\0mm", 18); /* The name lacks its NUL. */
    const Outcome *run = inspect_objects(&objects);
    assert_string_equal(run->err, "");
    assert_contains(run->out, "cursor \"M\" when mouse_over shape pencil\n");
    assert_contains(run->out, "cursor \"M\" when mouse_over shape wait\n");
    assert_contains(run->out, "cursor \"M\" when none shape arrow\n");
    assert_contains(run->out, "object M when mouse_down\n");
    assert_contains(run->out, "path_motion \"M\" when played delay 0.5 {\n");
    assert_contains(run->out, "point 7, 8 cel 3\n");
    assert_contains(run->out,
                    "save_restore \"M\" save_when played variable none file_name \"a.b\"\n");
    assert_contains(run->out, "alias n as mm\n");
}

TEST(a_plug_in_size_is_understood_under_either_rule) {
    static const uint8_t LONG_PAYLOAD[600] = {0xEE};
    Buffer objects = {0};
    put_plug_in(&objects, 1001, "Long", 0, (Bytes){LONG_PAYLOAD, sizeof LONG_PAYLOAD});
    put_plug_in(&objects, 1001, "CursorMod", 0,
                BYTES("\x17\0\x2F\1\0\0\0\0\0\0\x64\0\x1C\x27\0\0\0\0\0\0"));
    put_plug_in(&objects, 2001, "Short", 0, BYTES("\1\0\5\0\0\0"));
    const Outcome *run = inspect_objects(&objects);
    assert_string_equal(run->err, "");
    assert_contains(run->out, "plug_in \"P\" class \"Long\" bytes \"EE 00");
    assert_contains(run->out, "cursor \"P\" when mouse_over shape pencil\n");
    assert_contains(run->out, "plug_in \"P\" class \"Short\" values [5]\n");
}

TEST(list_contents_that_do_not_parse_are_dropped) {
    Buffer objects = {0};
    put_plug_in(&objects, 1001, "ListMod", 3,
                BYTES("\x64\0\6\0\0\0\0\0\0\0\x14\0\1\0\1\0\1\0\0\0\xEE\xEE"));
    put_plug_in(&objects, 1001, "ListMod", 1,
                BYTES("\x64\0\1\0\0\0\0\0\0\0\1\0\1\0\0\0\1\0\x09\0\0\0"));
    put_plug_in(&objects, 1001, "ObjRefP", 2, BYTES("\x17\0\0\0\0\0\0\0\0\0\1\0\0\0\0\0"));
    const char *text = inspect_objects(&objects)->out;
    assert_contains(text, "list P of object\n");
    assert_contains(text, "list P of integer = [9]\n");
    assert_contains(text, "object P\n");
}

TEST(a_small_file_cannot_fill_the_memory_with_structure) {
    enum { ITEMS = 23000000 }; /* Each is two bytes in the file, and twenty-four in memory. */
    Buffer list = {0};
    buffer_put(&list, "\x64\0\1\0\0\0\0\0\0\0\1\0", 12);
    buffer_put_u32(&list, ITEMS);
    buffer_put_zeros(&list, 2 * ITEMS);
    Buffer objects = {0};
    put_plug_in(&objects, 2001, "ListMod", 1, buffer_bytes(&list));
    buffer_free(&list);
    assert_contains(inspect_objects(&objects)->err, "structure would take more than 512 MB");
}

TEST(mac_numbers_and_text_have_their_own_forms) {
    Bytes title = read_bytes(build_title(
        "title platform mac { scene { string s = \"é\"; point p = (1, 2); float f = 1 } }"));
    assert_memory_equal(title.data + title.size - 10, "\x3F\xFF\x80\0\0\0\0\0\0\0", 10);
    assert_memory_equal(title.data + title.size - 54, "\0\2\0\1", 4);
    assert_memory_equal(title.data + title.size - 96, "\x8E", 2);
}
