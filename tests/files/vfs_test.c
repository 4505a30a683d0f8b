#include "files/disk.h"
#include "files/vfs.h"
#include "support/map.h"

#include <unistd.h>

static const char *text_of(const Vfs *files, const char *name) {
    Bytes bytes;
    return vfs_read(files, name, test_arena(), &bytes, NULL) ? (const char *)bytes.data : "absent";
}

TEST(the_last_layer_wins_whatever_the_case_and_slash) {
    write_text("low/Units/One.txt", "low");
    write_text("low/units/Two.txt", "two");
    write_text("high/set/UNITS/one.TXT", "high");
    Volume *low = volume_open_folder("low");
    Volume *high = volume_open_folder("high");
    Vfs files = {0};
    vfs_add(&files, test_arena(), (VfsLayer){low, "", 0});
    vfs_add(&files, test_arena(), (VfsLayer){high, "Set/", 0});
    assert_string_equal(text_of(&files, "units\\ONE.txt"), "high");
    assert_string_equal(text_of(&files, "Units/two.txt"), "two");
    assert_string_equal(text_of(&files, "Units"), "absent");
    assert_string_equal(vfs_locate(&files, "units/one.txt", test_arena()),
                        "high/set/UNITS/one.TXT");
    volume_close(low);
    volume_close(high);
}

TEST(a_name_cannot_leave_its_folder_and_hidden_files_are_not_listed) {
    write_text("outside.txt", "private");
    write_text("map/a/b.txt", "");
    write_text("map/.git/HEAD", "");
    Volume *map = volume_open_folder("map");
    assert_false(volume_has(map, "../outside.txt"));
    assert_false(volume_has(map, "a/../../outside.txt"));
    NameList names = volume_list(map, test_arena());
    assert_int_equal(names.count, 1);
    assert_string_equal(names.items[0], "a/b.txt");
    volume_close(map);
}

TEST(a_folder_of_links_to_itself_is_cut_short_with_a_warning) {
    write_script_to("map/war3map.j", "", "", "");
    assert_int_equal(symlink(".", format("map/%0200d", 1)), 0);
    assert_int_equal(symlink(".", format("map/%0200d", 2)), 0);
    assert_contains(REPRISE("build", "map", "-o", "map.w3x")->err,
                    "warning: map: some files are left out");
}

TEST(a_path_of_countless_folders_is_refused_at_once) {
    Buffer path = {0};
    for (int i = 0; i < 500000; i++) {
        buffer_put_text(&path, "a/");
    }
    Error error;
    assert_false(disk_make_folders(buffer_text(&path), &error));
    assert_contains(error.message, "name too long");
    buffer_free(&path);
}
