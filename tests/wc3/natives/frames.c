#include "support/hud.h"

TEST(a_script_makes_finds_measures_and_destroys_frames) {
    assert_string_equal(
        said_by("framehandle f\nframehandle g", "",
                "set f = BlzCreateFrameByType(\"BACKDROP\", \"Box\", " GAME_UI ", \"\", 3)\n"
                "set g = BlzCreateFrame(\"ScriptDialogButton\", f, 0, 7)\n"
                "call BlzFrameSetAbsPoint(f, FRAMEPOINT_TOPLEFT, 0.1, 0.5)\n"
                "call BlzFrameSetAbsPoint(f, FRAMEPOINT_BOTTOMRIGHT, 0.35, 0.1)\n"
                "call BlzFrameSetText(g, \"Go\")\n"
                "call Say(R2S(BlzFrameGetWidth(f)) + BlzFrameGetName(BlzFrameGetParent(g)))\n"
                "call Say(BlzFrameGetText(BlzGetFrameByName(\"ScriptDialogButtonText\", 7)))\n"
                "call BlzFrameSetAlpha(f, 100)\n"
                "call Say(I2S(BlzFrameGetAlpha(g)) + \" \" + I2S(BlzFrameGetChildrenCount(f)))\n"
                "call BlzDestroyFrame(f)\n"
                "call Say(I2S(GetHandleId(BlzGetFrameByName(\"Box\", 3))) + BlzFrameGetText(g))"),
        "0.250Box\nGo\n100 1\n0\n");
}

TEST(a_text_area_keeps_its_newest_lines) {
    write_text("map/a.toc", "a.fdf\n\n");
    write_text("map/a.fdf",
               "StringList { HELLO \"Hi\", }\nFrame \"TEXTAREA\" \"Area\" { TextAreaMaxLines 2, }");
    write_script_to(
        "map/war3map.j", "framehandle f", "",
        "call BlzLoadTOCFile(\"a.toc\")\nset f = BlzCreateFrame(\"Area\", " GAME_UI ", 0, 0)\n"
        "call BlzFrameAddText(f, \"one\")\ncall BlzFrameAddText(f, \"two\")\n"
        "call BlzFrameAddText(f, GetLocalizedString(\"HELLO\"))\ncall Say(BlzFrameGetText(f))");
    assert_string_equal(fields(TRACE("map"), "text", "text"), "two\nHi\n");
}

TEST(a_frame_event_from_one_seat_reaches_every_seat) {
    write_script("framehandle f",
                 FUNCTION("Moved",
                          "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "
                          "I2S(GetPlayerId(GetTriggerPlayer())) + R2S(BlzGetTriggerFrameValue()))"),
                 "local trigger t = CreateTrigger()\n"
                 "set f = BlzCreateFrame(\"EscMenuSliderTemplate\", " GAME_UI ", 0, 0)\n"
                 "call BlzFrameSetMinMaxValue(f, 0, 10)\ncall BlzFrameSetStepSize(f, 2)\n"
                 "call BlzTriggerRegisterFrameEvent(t, f, FRAMEEVENT_SLIDER_VALUE_CHANGED)\n"
                 "call TriggerAddAction(t, function Moved)\n"
                 "if GetLocalPlayer() == Player(1) then\ncall BlzFrameSetValue(f, 4.7)\nendif");
    const Outcome *run = TRACE("case.j", "--players", "0,1", "--for", "1");
    assert_string_equal(fields(run, "text", "player text"), "0 14.000\n1 14.000\n");
    assert_string_equal(fields(run, "summary", "desyncs"), "0\n");
}

TEST(the_first_sight_of_a_frame_in_a_local_branch_is_a_desync) {
    const char *branch =
        "if GetLocalPlayer() == Player(1) then\n"
        "call BlzFrameSetVisible(BlzGetFrameByName(\"ConsoleUI\", 0), false)\nendif";
    write_script("", "", branch);
    assert_string_equal(
        fields(TRACE("case.j", "--players", "0,1", "--for", "1"), "summary", "desyncs"), "1\n");
    write_script("", "", format("call BlzGetFrameByName(\"ConsoleUI\", 0)\n%s", branch));
    assert_string_equal(
        fields(TRACE("case.j", "--players", "0,1", "--for", "1"), "summary", "desyncs"), "0\n");
}

TEST(a_frame_survives_a_load_and_its_use_is_reported) {
    write_script("framehandle f",
                 FUNCTION("Later", "call BlzFrameSetVisible(" GAME_UI ", true)\n"
                                   "call Say(BlzFrameGetText(f))"),
                 "set f = BlzCreateFrameByType(\"TEXT\", \"T\", " GAME_UI ", \"\", 0)\n"
                 "call BlzFrameSetText(f, \"kept\")\ncall At(2, function Later)");
    const Outcome *straight = TRACE("case.j", "--do", "wait 3");
    const Outcome *loaded = TRACE("case.j", "--do", "wait 1; save ./s; load ./s; wait 2");
    assert_string_equal(fields(straight, "finding", "kind"), "");
    assert_string_equal(fields(loaded, "text", "text"), "kept\n");
    assert_string_equal(fields(loaded, "finding", "kind line"),
                        format("save_hazard %s", line_of("case.j", "BlzFrameGetText")));
    assert_string_equal(fields(loaded, "summary", "digest"), fields(straight, "summary", "digest"));
}

TEST(a_loaded_files_faults_are_findings) {
    write_text("map/a.toc", "a.fdf\r\n\r\n");
    write_text("map/a.fdf",
               "Frame \"FRAME\" \"A\" {\n  SetPoint TOP, \"Nobody\", TOP, 0, 0,\n  Wdth 1,\n}");
    write_script_to("map/war3map.j", "", "",
                    "call BlzLoadTOCFile(\"a.toc\")\n"
                    "call BlzCreateFrame(\"A\", " GAME_UI ", 0, 0)");
    assert_string_equal(fields(TRACE("map"), "finding", "kind file line"),
                        "fdf map/a.fdf 3\nfdf map/a.fdf 2\n");
}
