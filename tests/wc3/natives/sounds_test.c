#include "support/map.h"
#include "support/map_files.h"

#define VOICE "sound voice"
#define LINE                                                                                       \
    "set voice = CreateSound(\"Line.mp3\", false, false, false, 10, 10, \"\")\n"                   \
    "call SetSoundDuration(voice, 10000)\n"
#define START "call StartSound(voice)\n"
#define START_FOR(number) "if GetLocalPlayer() == Player(" #number ") then\n" START "endif\n"
#define WAIT(offset) "call TriggerWaitForSound(voice, " #offset ")\ncall Say(\"\")\n"

/* The time at which each WAIT ended. */
static const char *wait_ends(const char *main_body) {
    return fields(TRACE(write_script(VOICE, "", main_body)), "text", "t");
}

TEST(falling_offsets_are_exact_checkpoints_in_one_line) {
    assert_string_equal(wait_ends(LINE START WAIT(7.25) WAIT(2) WAIT(5) WAIT(0) WAIT(0)),
                        "2.75\n8\n8\n10\n10\n");
}

TEST(new_start_opens_a_new_window) {
    assert_string_equal(wait_ends(LINE START WAIT(4) START WAIT(0)), "6\n16\n");
}

TEST(sound_that_never_started_waits_its_full_duration) {
    assert_string_equal(wait_ends(LINE WAIT(0) WAIT(1)), "10\n19\n");
}

TEST(stopping_a_line_ends_later_waits_at_once) {
    const Outcome *run = TRACE(write_script(
        VOICE, "", LINE START WAIT(8) "call StopSound(voice, false, false)\n" WAIT(0)));
    assert_string_equal(fields(run, "text", "t"), "2\n2\n");
    assert_string_equal(fields(run, "sound_stop", "t path"), "2 Line.mp3\n");
}

TEST(killed_sound_plays_out_and_cannot_start_again) {
    const Outcome *run = TRACE(write_script(
        VOICE, "",
        LINE START "call KillSoundWhenDone(voice)\n" WAIT(0) "call TriggerSleepAction(1)\n" START));
    assert_string_equal(fields(run, "text", "t"), "10\n");
    assert_string_equal(fields(run, "sound", "t"), "0\n");
}

TEST(sound_in_a_local_branch_reaches_only_those_players) {
    const Outcome *run =
        TRACE(write_script(VOICE, "", LINE START_FOR(1) WAIT(0) START), "--players", "0,1");
    assert_string_equal(fields(run, "sound", "t player"), "0 1\n10 0\n10 1\n");
}

TEST(seats_agree_on_waits_for_a_line_that_only_some_hear) {
    const char *body = LINE START_FOR(1) "call TriggerSleepAction(0.9)\n" WAIT(7) WAIT(0)
        START_FOR(0) WAIT(0) "call CreateTimer()";
    const char *path = write_script(VOICE, "", body);
    const Outcome *run =
        TRACE(path, "--players", "0,1", "--do", "wait 1.05; save ./s; load ./s; wait 30");
    assert_string_equal(fields(run, "text", "t"), "3\n10\n20\n");
    assert_string_equal(fields(run, "summary", "desyncs"), "0\n");
}

TEST(duration_comes_from_the_script_else_the_file) {
    enum { RATE = 8000, SAMPLES = 12000 };
    Bytes header = packed_fields("r i r i bbbb i i bbbb r i", "RIFF", 36 + SAMPLES, "WAVEfmt ", 16,
                                 1, 0, 1, 0, RATE, RATE, 1, 0, 8, 0, "data", SAMPLES);
    write_packed("map/Own.wav",
                 joined_bytes(header, (Bytes){arena_new(test_arena(), SAMPLES, 1), SAMPLES}));
    write_script_to("map/war3map.j", VOICE, "",
                    "set voice = CreateSound(\"own.WAV\", false, false, false, 0, 0, \"\")\n"
                    "call Say(I2S(GetSoundDuration(voice)))\n"
                    "call SetSoundDuration(voice, 700)\n"
                    "call Say(I2S(GetSoundDuration(voice)))\n"
                    "call Say(I2S(GetSoundFileDuration(\"gone.wav\")))");
    assert_string_equal(fields(TRACE("map"), "text", "text"), "1500\n700\n0\n");
}

TEST(label_gives_the_path_from_the_sound_tables) {
    write_text(
        "map/UI/SoundInfo/UISounds.slk",
        "ID;P\nB;X3;Y2\nC;X1;Y1;K\"SoundName\"\nC;X2;K\"FileNames\"\nC;X3;K\"DirectoryBase\"\n"
        "C;X1;Y2;K\"Bell\"\nC;X2;K\"Ring.wav\"\nC;X3;K\"Sound\\\"\nE\n");
    write_script_to("map/war3map.j", "", "",
                    "call StartSound(CreateSoundFromLabel(\"bell\", false, false, false, 0, 0))");
    assert_string_equal(fields(TRACE("map"), "sound", "path"), "Sound\\Ring.wav\n");
}
