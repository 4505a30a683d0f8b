/* What a player is told when the machine lacks something that a window needs. */
#include "support/map.h"

/* The drivers that SDL unloads leave memory behind. */
#define PLAY                                                                                       \
    "LSAN_OPTIONS=detect_leaks=0", build_path("reprise"), "play", write_script("", "", ""),        \
        "--for", "0.1"

TEST(an_empty_choice_of_video_driver_does_not_open_an_unseen_window) {
    const Outcome *run =
        PROGRAM("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=", PLAY);
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "there is no display");
}

TEST(a_window_names_the_opengl_that_it_needs) {
    const Outcome *run =
        PROGRAM("env", "SDL_VIDEODRIVER=offscreen", "MESA_GL_VERSION_OVERRIDE=2.1", PLAY);
    assert_int_equal(run->status, 2);
    assert_contains(run->err, "OpenGL 3.3");
}

TEST(with_no_audio_device_the_game_plays_in_silence) {
    const Outcome *run = PROGRAM("env", "SDL_VIDEODRIVER=offscreen", "SDL_AUDIODRIVER=none", PLAY);
    assert_int_equal(run->status, 0);
    assert_contains(run->err, "playing without sound");
}
