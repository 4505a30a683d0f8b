/* `reprise preview`, and text that overflows its frame. */
#include "support/hud.h"
#include "support/pictures.h"

TEST(a_frame_is_drawn_with_its_maps_art) {
    write_script_to("map/war3map.j", "", "", "");
    write_flat_picture("map/art/flat.tga", 0x20c040);
    write_text("map/ui/a.fdf", "Frame \"BACKDROP\" \"A\" { Width 0.2, Height 0.1, "
                               "BackdropBackground \"art\\flat.tga\", }\n"
                               "Frame \"FRAME\" \"B\" { }");
    const Outcome *run =
        REPRISE("preview", "map/ui/a.fdf", "--frame", "A", "--size", "400x300", "-o", "a.png");
    assert_string_equal(run->err, "");
    assert_int_equal(run->status, 0);
    assert_int_equal(count_near_color(read_picture("a.png"), 0x20c040, 0), 100 * 50);
    assert_contains(REPRISE("preview", "map/ui/a.fdf", "--frame", "C")->err,
                    "there is no frame C; it defines A, B");
    assert_int_equal(REPRISE("preview", "none.fdf")->status, 2);
}

TEST(a_preview_reports_faults_and_still_draws) {
    write_text("a.fdf", "Frame \"TEXT\" \"A\" {\n"
                        " Colour 1,\n"
                        " Width 0.03, Height 0.012, Text \"far too many words for it\", }");
    const Outcome *run = REPRISE("preview", "a.fdf", "--size", "200x150");
    assert_contains(run->err, "a.fdf:2: warning: \"Colour\" is not a keyword");
    assert_contains(run->err, "\"far too many words for it\" needs");
    assert_int_equal(run->status, 1);
    assert_int_equal(read_picture("preview.png")->width, 200);
}

TEST(overflow_is_found_in_the_locale_that_has_it) {
    write_text("map/war3map.wts", "STRING 1\n{\nGo\n}\n");
    write_text("map/_Locales/deDE.w3mod/war3map.wts",
               "STRING 1\n{\nSetzt euch unverzüglich alle in Bewegung\n}\n");
    write_script_to("map/war3map.j", "framehandle f", "",
                    "set f = BlzCreateFrameByType(\"TEXT\", \"Label\", " GAME_UI ", \"\", 0)\n"
                    "call BlzFrameSetAbsPoint(f, FRAMEPOINT_CENTER, 0.4, 0.3)\n"
                    "call BlzFrameSetSize(f, 0.06, 0.014)\n"
                    "call BlzFrameSetText(f, \"TRIGSTR_001\")");
    const Outcome *run = TRACE("map", "--players", "0,1", "--locale", "enUS,deDE", "--set",
                               "text_overflow=1", "--for", "1");
    assert_string_equal(fields(run, "finding", "kind"), "text_overflow\n");
    assert_contains(fields(run, "finding", "message"), "deDE: \"Setzt euch");
}
