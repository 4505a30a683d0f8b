#include "app/record/subtitles.h"
#include "support/test.h"

TEST(a_caption_lasts_until_it_changes_and_stays_plain_text) {
    Subtitles subtitles = {0};
    subtitles_show(&subtitles, 0, "");
    subtitles_show(&subtitles, 1500000, "<b>\n\nA --> B");
    subtitles_show(&subtitles, 2000000, "<b>\n\nA --> B");
    subtitles_show(&subtitles, 3250000, "");
    assert_string_equal(buffer_text(&subtitles.file),
                        "1\n00:00:01,500 --> 00:00:03,250\n<\u2060b>\nA --\u2060> B\n\n");
    subtitles_free(&subtitles);
}
