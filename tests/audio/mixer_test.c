#include "audio/mixer.h"
#include "support/test.h"

enum { CLIP_FRAMES = 4800, STEP_FRAMES = 480 };

/* A tenth of a second in which each sample is its own number. */
static Clip *counting_clip(void) {
    int16_t samples[CLIP_FRAMES];
    for (int i = 0; i < CLIP_FRAMES; i++) {
        samples[i] = (int16_t)i;
    }
    Clip *clip = clip_from_memory("count", samples, sizeof samples);
    clip->encoding = CLIP_PCM_S16_LITTLE;
    clip->rate = MIXER_RATE;
    clip->channels = 1;
    return clip;
}

static const int16_t *hear(Mixer *mixer, const Voice *voice) {
    int16_t *samples = ARENA_ARRAY(test_arena(), int16_t, 2 * STEP_FRAMES);
    Mix mix = {0};
    mix_add(&mix, voice);
    mixer_render(mixer, &mix, 1, samples, STEP_FRAMES);
    mix_clear(&mix);
    return samples;
}

TEST(a_voice_goes_on_seeks_and_stops_as_the_mix_says) {
    Mixer *mixer = mixer_create(5 * TIME_MILLISECOND);
    Voice voice = {.id = 1, .clip = counting_clip(), .volume = 1};
    assert_int_equal(hear(mixer, &voice)[2 * 100], 100);
    voice.position = 12 * TIME_MILLISECOND;
    assert_int_equal(hear(mixer, &voice)[0], STEP_FRAMES);
    voice.position = 50 * TIME_MILLISECOND;
    assert_int_equal(hear(mixer, &voice)[0], 2400);
    const int16_t *fading = hear(mixer, &(Voice){0});
    assert_in_range(fading[0], 2800, 2880);
    assert_int_equal(fading[2 * 300], 0);
    clip_release(voice.clip);
    mixer_destroy(mixer);
}

TEST(volume_balance_and_speed_apply) {
    Mixer *mixer = mixer_create(TIME_SECOND);
    Voice voice = {.clip = counting_clip(), .volume = 0.5f, .balance = 0.5f, .speed = 2};
    const int16_t *samples = hear(mixer, &voice);
    assert_int_equal(samples[2 * 200], 100);
    assert_int_equal(samples[2 * 200 + 1], 200);
    clip_release(voice.clip);
    mixer_destroy(mixer);
}

TEST(a_loop_joined_late_starts_at_the_right_place_and_wraps) {
    Mixer *mixer = mixer_create(TIME_MILLISECOND);
    Voice voice = {.clip = counting_clip(), .volume = 1, .is_looping = true, .position = 795000};
    const int16_t *samples = hear(mixer, &voice);
    assert_int_equal(samples[0], 4560);
    assert_int_equal(samples[2 * 250], 10);
    clip_release(voice.clip);
    mixer_destroy(mixer);
}

TEST(a_day_long_song_is_not_played_through_to_find_where_it_loops) {
    static const char SONG[] = "MThd\0\0\0\6\0\0\0\1\0\1"
                               "MTrk\0\0\0\x0B\0\x90\x3C\x7F\xFF\xFF\xFF\x7F\xFF\x2F\0";
    Mixer *mixer = mixer_create(TIME_MILLISECOND);
    Voice voice = {.clip = clip_from_memory("song", SONG, sizeof SONG - 1),
                   .volume = 1,
                   .is_looping = true,
                   .position = 2 * 24 * 60 * 60 * TIME_SECOND};
    const int16_t *samples = hear(mixer, &voice);
    int loudest = 0;
    for (int i = 0; i < 2 * STEP_FRAMES; i++) {
        loudest = MAX(loudest, samples[i]);
    }
    assert_true(loudest > 20);
    clip_release(voice.clip);
    mixer_destroy(mixer);
}
