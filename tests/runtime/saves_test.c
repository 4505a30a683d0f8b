#include "base/hash.h"
#include "files/disk.h"
#include "runtime/save_file.h"
#include "support/map.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#define COUNTER                                                                                    \
    "integer n = 0", FUNCTION("Tick", "set n = n + 1\ncall Say(I2S(n))"),                          \
        "call TimerStart(CreateTimer(), 1, true, function Tick)"

#define ON(event, action)                                                                          \
    "set t = CreateTrigger()\n"                                                                    \
    "call TriggerRegisterGameEvent(t, " event ")\n"                                                \
    "call TriggerAddAction(t, function " action ")\n"

static const char *example_title(void) {
    assert_int_equal(REPRISE("build", source_path("examples/lantern"), "-o", "lantern.mpl")->status,
                     0);
    return "lantern.mpl";
}

/* One process saves at a random moment and another goes on: together they must print what one
 * uninterrupted run does, digest and all. */
static void goes_on_the_same(const char *path, const char *players, const char *opening,
                             int milliseconds, uint64_t seed) {
    enum { TRIALS = 6 };
    const char *whole = TRACE(path, "--players", players, "--do", opening, "--for",
                              format("%g", milliseconds / 1e3))
                            ->out;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        int before = (int)(hash_mix(seed, trial) % (uint64_t)milliseconds);
        const char *first = TRACE(path, "--players", players, "--do",
                                  format("%s; wait %g; save ./game", opening, before / 1e3))
                                ->out;
        const char *second =
            TRACE("./game", "--for", format("%g", (milliseconds - before) / 1e3))->out;
        assert_string_equal(format("%s%s", before_summary(first), second), whole);
    }
}

TEST(the_example_map_goes_on_the_same_after_a_save_at_any_moment) {
    goes_on_the_same(source_path("examples/lantern-gate.w3x"), "0,1", "wait 0", 42000, 1);
}

TEST(the_example_campaign_goes_on_the_same_after_a_save_at_any_moment) {
    goes_on_the_same(source_path("examples/ferry.w3n"), "0", "wait 0", 14000, 2);
}

TEST(the_example_title_goes_on_the_same_after_a_save_at_any_moment) {
    goes_on_the_same(example_title(), "0", "wait 2; click 320 240", 8000, 3);
}

TEST(a_load_sets_the_clock_back_and_the_map_cannot_tell) {
    write_script("trigger t\n" COUNTER "\n" ON("EVENT_GAME_LOADED", "Tick"));
    const char *commands = "wait 1.5; save ./game; wait 1; load ./game; wait 1";
    assert_string_equal(fields(TRACE("case.j", "--do", commands), "text", "t text"),
                        "1 1\n2 2\n2 2\n");
    assert_string_equal(
        fields(TRACE("case.j", "--do", commands, "--set", "load_event=1"), "text", "t text"),
        "1 1\n2 2\n1.5 2\n2 3\n");
}

TEST(a_slot_is_a_file_in_the_users_data_folder) {
    write_script(COUNTER);
    TRACE("case.j", "--do", "wait 2; save quick");
    assert_int_equal(disk_info(".local/share/reprise/saves/quick.save").kind, DISK_FILE);
    assert_string_equal(fields(TRACE("case.j", "--do", "load quick; wait 1"), "text", "text"),
                        "3\n");
    assert_contains(REPRISE("inspect", ".local/share/reprise/saves/quick.save", "--json")->out,
                    "\"time\": 2,");
}

TEST(a_script_saves_and_loads_itself_without_touching_the_disk) {
    const char *saved = FUNCTION("Saved", "call Say(\"saving \" + GetSaveBasicFilename())");
    const char *loaded = FUNCTION("Loaded", "call Say(\"loaded\")\ncall EndGame(false)");
    const char *later = FUNCTION("Later", "if SaveGameExists(\"CAMP\") then\n"
                                          "call LoadGame(\"camp\", false)\n"
                                          "endif");
    const char *events = ON("EVENT_GAME_SAVE", "Saved") ON("EVENT_GAME_LOADED", "Loaded");
    write_script("trigger t", format("%s%s%s", saved, loaded, later),
                 format("%scall SaveGameCheckpoint(\"Camp\", false)\n"
                        "call At(3, function Later)",
                        events));
    assert_string_equal(fields(TRACE("case.j"), "text", "t text"), "0 saving Camp\n0.1 loaded\n");
    assert_int_equal(disk_info(".local").kind, DISK_ABSENT);
    assert_string_equal(fields(TRACE("case.j", "--user-dir", "mine"), "text", "text"),
                        "saving Camp\nloaded\n");
    assert_int_equal(disk_info("mine/saves/camp.save").kind, DISK_FILE);
}

TEST(a_script_that_restarts_for_ever_still_ends_with_its_time) {
    write_script("", "", "call Say(\"again\")\ncall RestartGame(false)");
    assert_string_equal(fields(TRACE("case.j", "--for", "0.35"), "text", "t"),
                        "0\n0.1\n0.2\n0.3\n");
}

TEST(a_level_change_with_nowhere_to_go_ends_the_game) {
    write_script("", "", "call ChangeLevel(\"Maps\\\\Next.j\", false)");
    assert_string_equal(fields(TRACE("case.j", "--for", "9"), "summary", "t ended"), "0.1 true\n");
    write_script_to("next.j", "", "", "call Say(\"next\")");
    assert_string_equal(fields(TRACE("case.j", "--for", "9"), "text", "t text"), "0.1 next\n");
}

TEST(a_game_cache_on_disk_carries_the_hero_to_another_run) {
    const char *campaign = source_path("examples/ferry.w3n");
    TRACE(campaign, "--user-dir", "mine");
    assert_contains(
        fields(TRACE(campaign, "--user-dir", "mine", "--chapter", "2"), "transmission", "text"),
        "level 2");
    write_text("mine/caches/ferry.w3v.cache", "spoiled by something");
    const Outcome *run = TRACE(campaign, "--user-dir", "mine", "--chapter", "2");
    assert_contains(fields(run, "finding", "message"), "damaged");
    assert_string_equal(read_text("mine/caches/ferry.w3v.cache.unreadable"),
                        "spoiled by something");
}

TEST(a_moved_or_changed_map_is_explained) {
    write_script(COUNTER);
    TRACE("case.j", "--do", "wait 1; save ./game");
    assert_int_equal(rename("case.j", "moved.j"), 0);
    assert_contains(REPRISE("run", "./game")->err, "case.j, which is not there; --map");
    assert_string_equal(fields(TRACE("./game", "--map", "moved.j", "--for", "1"), "text", "text"),
                        "2\n");
    write_script("", "", "");
    const Outcome *run = REPRISE("run", "./game");
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "case.j is not as it was");
}

static void write_with_checksum(const char *path, uint8_t *bytes, size_t size) {
    uint32_t checksum = (uint32_t)crc32_z(0, bytes, size - sizeof checksum);
    memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);
    write_bytes(path, bytes, size);
}

TEST(a_damaged_save_is_refused_and_a_newer_one_says_so) {
    enum { VERSION_OFFSET = 8 };
    write_script(COUNTER);
    TRACE("case.j", "--do", "wait 1; save ./game");
    Bytes whole = read_bytes("game");
    uint8_t *copy = arena_copy(test_arena(), whole.data, whole.size);
    write_bytes("short", copy, whole.size / 2);
    assert_contains(REPRISE("run", "./short")->err, "./short: the save is damaged");
    copy[VERSION_OFFSET] = SAVE_FORMAT_VERSION + 1;
    write_with_checksum("newer", copy, whole.size);
    assert_contains(REPRISE("run", "./newer")->err, "a newer Reprise wrote this save");
}

TEST(a_failed_load_leaves_the_game_as_it_was) {
    write_script(COUNTER);
    TRACE("case.j", "--do", "wait 1; save ./game");
    Buffer fields_of_save = {0};
    Buffer file = {0};
    assert_true(save_file_read("game", &fields_of_save, NULL));
    /* With a function renamed, the load fails only when it is well under way. */
    for (size_t at = 0; at + 4 < fields_of_save.size; at++) {
        fields_of_save.data[at] ^= memcmp(fields_of_save.data + at, "Tick", 4) == 0;
    }
    save_file_pack(buffer_bytes(&fields_of_save), &file);
    write_bytes("game", file.data, file.size);
    buffer_free(&fields_of_save);
    buffer_free(&file);
    const Outcome *run = TRACE("case.j", "--do", "wait 3; load ./game");
    assert_contains(run->err, "no function Uick");
    assert_string_equal(fields(run, "summary", "t digest"),
                        fields(TRACE("case.j", "--for", "3"), "summary", "t digest"));
}

/* A limit on file size kills the writer in mid-write; with the signal ignored it is a full disk. */
static const Outcome *save_with_no_room(const char *prelude) {
    write_script(COUNTER);
    TRACE("case.j", "--do", "wait 1; save ./game");
    assert_true(disk_info("game").size > 1024);
    const Outcome *run = PROGRAM(
        "sh", "-c",
        format("%s ulimit -c 0; ulimit -f 1; exec \"$0\" run case.j --do 'wait 5; save ./game'",
               prelude),
        build_path("reprise"));
    assert_string_equal(fields(TRACE("./game", "--for", "1"), "text", "text"), "2\n");
    return run;
}

TEST(a_full_disk_leaves_the_older_save_whole) {
    const Outcome *run = save_with_no_room("trap '' XFSZ;");
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "./game: File too large");
    assert_string_equal(PROGRAM("ls")->out, "case.j\ngame\n");
}

TEST(a_kill_in_mid_write_leaves_the_older_save_whole) {
    assert_true(save_with_no_room("")->status > 128);
}

TEST(arrays_of_series_and_of_extremes_come_back_whole) {
    write_script("integer array a\nreal array r\ninteger i = 0\nstring s", "",
                 "loop\nexitwhen i == 100\nset a[i] = 7 - 3 * i\nset i = i + 1\nendloop\n"
                 "set a[200] = 2147483647\nset a[201] = -2147483647 - 1\n"
                 "set a[8191] = 5\nset r[3] = -0.25\n"
                 "call TriggerSleepAction(2)\n"
                 "set s = I2S(a[0]) + I2S(a[99]) + I2S(a[100])\n"
                 "call Say(s + I2S(a[200]) + I2S(a[201]) + I2S(a[8191]) + R2S(r[3]))");
    TRACE("case.j", "--do", "wait 1; save ./game");
    assert_string_equal(fields(TRACE("./game"), "text", "text"),
                        "7-29002147483647-21474836485-0.250\n");
}

/* One string of half a megabyte in `cells` places, each of which a save spells out. */
static void write_hoarder(int cells, const char *functions, const char *then) {
    write_script("string array a\nstring s = \"x\"\ninteger i = 0", functions,
                 format("loop\nexitwhen i == 19\nset s = s + s\nset i = i + 1\nendloop\n"
                        "set i = 0\n"
                        "loop\nexitwhen i == %d\nset a[i] = s\nset i = i + 1\nendloop\n%s",
                        cells, then));
}

TEST(a_save_too_large_to_load_is_refused_and_the_older_one_stays) {
    write_text("game", "older");
    write_hoarder(1100, "", "");
    const Outcome *run = REPRISE("run", "case.j", "--do", "save ./game");
    assert_contains(run->err, "the save would be larger than the limit of 512 MiB");
    assert_string_equal(read_text("game"), "older");
}

#define SAVE_ANEW FUNCTION("Save", "set i = i + 1\ncall SaveGame(I2S(i))")
#define KEEP_SAVING "call TimerStart(CreateTimer(), 1, true, function Save)"

TEST(a_scripts_saves_in_memory_share_one_limit) {
    write_hoarder(100, SAVE_ANEW, KEEP_SAVING);
    assert_contains(fields(TRACE("case.j", "--for", "12"), "finding", "kind message"),
                    "save_failed the saves kept in memory would be larger than the limit");
}

TEST(a_script_may_save_under_only_so_many_names) {
    write_script("integer i = 0", SAVE_ANEW, KEEP_SAVING);
    assert_string_equal(fields(TRACE("case.j", "--for", "300"), "finding", "t message"),
                        "257 one run may save under no more than 256 names\n");
}
