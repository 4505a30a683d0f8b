/* The player's mouse and keys, through the client and the protocol. */
#include "support/hud.h"

#include <stdio.h>

#define ARMY                                                                                       \
    "set u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\n"                                             \
    "call CreateUnit(Player(0), 'hpea', 200, 0, 0)\n"                                              \
    "call SetCameraPosition(0, 0)\n"                                                               \
    "set t = CreateTrigger()\n"                                                                    \
    "call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER, "     \
    "null)\n"                                                                                      \
    "call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_ISSUED_ORDER, null)\n"    \
    "call TriggerAddAction(t, function Ordered)\n"

static const char *write_army(const char *more) {
    return write_script("unit u\ntrigger t",
                        FUNCTION("Ordered", "call Say(OrderId2String(GetIssuedOrderId()))"),
                        format(ARMY "%s", more));
}

TEST(a_box_selects_and_hotkeys_and_clicks_give_orders) {
    const Outcome *run =
        TRACE(write_army(""), "--size", "800x600", "--do",
              "drag 0 100 60 700 400; state; click 0 CommandButton_2; key 0 m; key 0 escape;"
              "click 0 300 100 right; key 0 p; click 0 MiniMapFrame; state");
    assert_string_equal(fields(run, "state", "selection camera.x"),
                        "[\"hfoo\",\"hpea\"] 0\n[\"hfoo\",\"hpea\"] 0\n");
    assert_string_equal(fields(run, "text", "text"),
                        "holdposition\nholdposition\nsmart\nsmart\npatrol\npatrol\n");
}

TEST(a_player_without_control_can_only_press_escape) {
    write_army("call SelectUnit(u, true)\n"
               "call EnableUserControl(false)\n"
               "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_END_CINEMATIC)");
    const Outcome *run =
        TRACE("case.j", "--do",
              "wait 0.1; click 0 300 100 right; key 0 s; click 0 190 560; state; key 0 escape");
    assert_string_equal(fields(run, "state", "camera.x"), "0\n");
    assert_string_equal(fields(run, "text", "player"), "0\n");
}

TEST(the_minimap_and_the_arrow_keys_move_the_camera) {
    const Outcome *run =
        TRACE(write_army(""), "--size", "800x600", "--do",
              "key 0 right down; wait 0.5; key 0 right up; wait 1; state; click 0 44 524; state");
    double first = 0;
    double second = 0;
    assert_int_equal(sscanf(fields(run, "state", "camera.x"), "%lf %lf", &first, &second), 2);
    assert_float_equal(first, 1200, 5);
    assert_float_equal(second, -2048, 20);
}

TEST(a_button_shows_its_tooltip_under_the_mouse) {
    const Outcome *run =
        TRACE(write_army("call SelectUnit(u, true)"), "--do", "hud; hover 0 CommandButton_0; hud");
    assert_string_equal(hud_layer(run, 0, "tooltip"), "");
    assert_contains(hud_frame(run, 1, "UberTooltipText"), "Move|r");
}

TEST(a_typed_line_is_chat_and_no_hotkey) {
    write_script("trigger t", FUNCTION("Heard", "call Say(GetEventPlayerChatString())"),
                 "set t = CreateTrigger()\n"
                 "call TriggerRegisterPlayerChatEvent(t, Player(0), \"\", false)\n"
                 "call TriggerAddAction(t, function Heard)");
    const Outcome *run =
        TRACE("case.j", "--do",
              "key 0 enter; type 0 \"a|nжж\"; key 0 backspace; key 0 F12; hud; key 0 enter");
    assert_contains(hud_frame(run, 0, "ChatEntryText"), "a||nж||");
    assert_string_equal(hud_frame(run, 0, "LogArea"), "");
    assert_string_equal(fields(run, "text", "text"), "a|nж\n");
}

TEST(the_tabs_open_the_quests_and_the_log) {
    write_script("quest q", "",
                 "set q = CreateQuest()\n"
                 "call QuestSetTitle(q, \"First\")\n"
                 "set q = CreateQuest()\n"
                 "call QuestSetTitle(q, \"Second\")\n"
                 "call QuestSetDescription(q, \"Find it.\")\n"
                 "call Say(\"once\")");
    const Outcome *run = TRACE(
        "case.j", "--do",
        "key 0 F9; click 0 Second; hud; click 0 UpperButtonBarChatButton; hud; key 0 escape; hud");
    assert_contains(hud_frame(run, 0, "QuestDisplay"), "Find it.");
    assert_contains(hud_frame(run, 1, "LogArea"), "once");
    assert_string_equal(hud_layer(run, 2, "dialog"), "");
}

TEST(a_dialog_is_answered_by_a_click_or_its_hotkey) {
    write_script(
        "dialog d\nbutton b\ntrigger t",
        FUNCTION("Answered",
                 "if GetClickedButton() == b then\ncall Say(\"no\")\nelse\ncall Say(\"yes\")\n"
                 "call DialogDisplay(Player(0), d, true)\nendif"),
        "set d = DialogCreate()\n"
        "call DialogAddButton(d, \"Yes\", 0)\n"
        "set b = DialogAddButton(d, \"No\", 'N')\n"
        "set t = CreateTrigger()\n"
        "call TriggerRegisterDialogEvent(t, d)\n"
        "call TriggerAddAction(t, function Answered)\n"
        "call DialogDisplay(Player(0), d, true)");
    const Outcome *run = TRACE("case.j", "--do", "click 0 Yes; key 0 n; hud");
    assert_string_equal(fields(run, "text", "text"), "yes\nno\n");
    assert_string_equal(hud_layer(run, 0, "dialog"), "");
}

TEST(boards_and_timers_show_and_a_multiboard_folds) {
    write_script("multiboard m\ntimer t\nleaderboard l", "",
                 "set m = CreateMultiboard()\n"
                 "call MultiboardSetRowCount(m, 1)\n"
                 "call MultiboardSetColumnCount(m, 1)\n"
                 "call MultiboardSetItemsValue(m, \"cell\")\n"
                 "call MultiboardDisplay(m, true)\n"
                 "set l = CreateLeaderboard()\n"
                 "call LeaderboardAddItem(l, \"Red\", 77, Player(0))\n"
                 "call PlayerSetLeaderboard(Player(0), l)\n"
                 "call LeaderboardDisplay(l, true)\n"
                 "set t = CreateTimer()\n"
                 "call TimerStart(t, 3700, false, null)\n"
                 "call TimerDialogDisplay(CreateTimerDialog(t), true)");
    const Outcome *run =
        TRACE("case.j", "--do", "wait 10; hud; click 0 MultiboardMinimizeButton; hud");
    assert_contains(hud_frame(run, 0, "TimerDialogValue"), "01:01:30");
    assert_contains(hud_layer(run, 0, "boards"), "\"77\"");
    assert_contains(hud_layer(run, 0, "boards"), "cell");
    assert_lacks(hud_layer(run, 1, "boards"), "cell");
}

/* What a script hears from a control "C" in the middle of an 800 by 600 window. */
static const char *heard_from(const char *fdf, const char *commands) {
    write_text("map/a.toc", "a.fdf\n\n");
    write_text("map/a.fdf", fdf);
    write_script_to(
        "map/war3map.j", "framehandle f\ntrigger t\ninteger n = 1",
        FUNCTION("Heard", "call Say(I2S(GetHandleId(BlzGetTriggerFrameEvent())) + \":\" + "
                          "I2S(R2I(BlzGetTriggerFrameValue())) + BlzGetTriggerFrameText())"),
        "call BlzLoadTOCFile(\"a.toc\")\nset f = BlzCreateFrame(\"C\", " GAME_UI ", 0, 0)\n"
        "call BlzFrameSetAbsPoint(f, FRAMEPOINT_CENTER, 0.4, 0.3)\n"
        "set t = CreateTrigger()\n"
        "loop\n"
        "if n != 4 and n != 5 then\n"
        "call BlzTriggerRegisterFrameEvent(t, f, ConvertFrameEventType(n))\n"
        "endif\n"
        "set n = n + 1\n"
        "exitwhen n > 16\n"
        "endloop\n"
        "call TriggerAddAction(t, function Heard)");
    const Outcome *run = TRACE("map", "--size", "800x600", "--do", commands);
    assert_string_equal(run->err, "");
    return fields(run, "text", "text");
}

TEST(each_kind_of_control_tells_its_script) {
    assert_string_equal(
        heard_from("Frame \"BUTTON\" \"C\" { Width 0.1, Height 0.1, ControlShortcutKey \"K\", }",
                   "click 0 C; hover 0 C -1; drag 0 C 9 99; key 0 k"),
        "2:0\n1:0\n6:-120\n3:0\n1:0\n");
    assert_string_equal(
        heard_from("Frame \"CHECKBOX\" \"C\" INHERITS WITHCHILDREN \"QuestCheckBox\" { }",
                   "click 0 C; click 0 C"),
        "2:0\n7:0\n1:0\n8:0\n1:0\n");
    assert_string_equal(heard_from("Frame \"SLIDER\" \"C\" { Width 0.2, Height 0.02, "
                                   "SliderMaxValue 10, SliderStepSize 1, }",
                                   "drag 0 360 300 700 300"),
                        "2:0\n13:3\n3:0\n13:10\n");
    assert_string_equal(
        heard_from("Frame \"EDITBOX\" \"C\" { Width 0.2, Height 0.03, EditMaxChars 2, }",
                   "click 0 C; type 0 abc; key 0 enter"),
        "2:0\n1:0\n9:0a\n9:0ab\n16:0ab\n");
    assert_string_equal(
        heard_from("Frame \"POPUPMENU\" \"C\" { Width 0.1, Height 0.03, PopupMenuFrame \"M\",\n"
                   "Frame \"MENU\" \"M\" { MenuItem \"One\", -2, MenuItem \"Two\", -2, } }",
                   "click 0 C; click 0 Two"),
        "2:0\n3:0\n10:1\n");
}

TEST(keys_and_the_mouse_reach_a_scripts_events) {
    write_script("trigger t",
                 FUNCTION("Heard", "call Say(I2S(GetHandleId(GetTriggerEventId())) + \" \" + "
                                   "I2S(BlzGetTriggerPlayerMetaKey()) + \" \" + "
                                   "I2S(GetHandleId(BlzGetTriggerPlayerMouseButton())))"),
                 "set t = CreateTrigger()\n"
                 "call BlzTriggerRegisterPlayerKeyEvent(t, Player(0), OSKEY_Q, 2, true)\n"
                 "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_ARROW_UP_UP)\n"
                 "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_DOWN)\n"
                 "call TriggerAddAction(t, function Heard)");
    assert_string_equal(
        fields(TRACE("case.j", "--do", "key 0 q; key 0 ctrl+q; key 0 up; click 0 300 200 right"),
               "text", "text"),
        "311 2 0\n268 0 0\n305 0 3\n");
}

TEST(a_place_that_is_not_there_is_an_error_that_names_it) {
    const Outcome *run = REPRISE("run", write_script("", "", ""), "--do", "click 0 Nowhere");
    assert_contains(run->err, "player 0 sees no frame with the name or text \"Nowhere\"");
    assert_int_equal(run->status, 2);
}
