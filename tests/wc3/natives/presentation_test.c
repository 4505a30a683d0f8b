/* The natives of the camera, boards, dialogs, effects and Preload files, as a script sees them. */
#include "support/map.h"

#define SAY_INT(value) "call Say(I2S(" value "))\n"
#define SAY_REAL(value) "call Say(R2S(" value "))\n"
#define SAY_IF(condition)                                                                          \
    "if " condition " then\ncall Say(\"yes\")\nelse\ncall Say(\"no\")\nendif\n"
#define LOCALLY(body) "if GetLocalPlayer() == Player(0) then\n" body "\nendif\n"

TEST(camera_setup_glides_and_angles_read_back_in_radians) {
    const char *body = "local camerasetup shot = CreateCameraSetup()\n"
                       "call CameraSetupSetDestPosition(shot, 1000, 500, 0)\n"
                       "call CameraSetupSetField(shot, CAMERA_FIELD_ROTATION, 180, 0)\n"
                       "call CameraSetupApplyForceDuration(shot, true, 2)\n"
                       "call TriggerSleepAction(0.9)\n" SAY_REAL("GetCameraTargetPositionX()")
                           SAY_REAL("GetCameraField(CAMERA_FIELD_ROTATION)")
                               SAY_REAL("CameraSetupGetField(shot, CAMERA_FIELD_ROTATION)");
    assert_string_equal(said_by("", "", body), "500.000\n2.356\n180.000\n");
}

TEST(eased_camera_starts_slowly_and_arrives_on_time) {
    const char *body = "local camerasetup shot = CreateCameraSetup()\ncall "
                       "CameraSetupSetDestPosition(shot, 800, 0, 0)\n"
                       "call BlzCameraSetupApplyForceDurationSmooth(shot, true, 4, 2, 2, 1)";
    const Outcome *run =
        TRACE(write_script("", "", body), "--do", "wait 1; state; wait 1; state; wait 2; state");
    assert_string_equal(fields(run, "state", "camera.x"), "100\n400\n800\n");
}

TEST(camera_starts_within_the_map_and_keeps_to_its_bounds) {
    const char *body = SAY_REAL(
        "GetCameraBoundMinX() - GetCameraMargin(CAMERA_MARGIN_LEFT)") "call SetCameraBounds(100, "
                                                                      "100, -100, 100, -100, -50, "
                                                                      "100, -50)\ncall "
                                                                      "SetCameraPosition(900, "
                                                                      "-900)\n" SAY_REAL("GetCamera"
                                                                                         "TargetPos"
                                                                                         "itionX()")
                                                                          SAY_REAL("GetCameraTarget"
                                                                                   "PositionY()");
    assert_string_equal(said_by("", "", body), "-4096.000\n100.000\n-50.000\n");
}

TEST(locked_camera_follows_its_unit_until_a_pan) {
    const char *body =
        "local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\ncall SetCameraTargetController(u, "
        "10, 0, false)\n"
        "call SetUnitX(u, 700)\n" SAY_REAL(
            "GetCameraTargetPositionX()") "call SetCameraPosition(5, 5)\ncall SetUnitX(u, "
                                          "900)\n" SAY_REAL("GetCameraTargetPositionX()");
    assert_string_equal(said_by("", "", body), "710.000\n5.000\n");
}

TEST(text_tags_count_down_from_99_and_reuse_the_last_destroyed) {
    const char *body =
        "local texttag first = CreateTextTag()\nlocal integer i = 0\n" SAY_INT("GetHandleId(first)")
            SAY_INT("GetHandleId(CreateTextTag())") "call DestroyTextTag(first)\ncall "
                                                    "DestroyTextTag(first)\n" SAY_INT(
                                                        "GetHandleId(CreateTextTag())")
                                                        SAY_INT("GetHandleId(CreateTextTag("
                                                                "))") "loop\nexitwhen i == "
                                                                      "200\ncall "
                                                                      "CreateTextTag()"
                                                                      "\nset i = i + "
                                                                      "1\nendloop"
                                                                      "\n" SAY_INT("GetHandleId("
                                                                                   "CreateTextTag()"
                                                                                   ")");
    assert_string_equal(said_by("", "", body), "99\n98\n99\n97\n0\n");
}

TEST(leaderboard_sorts_stably_and_finds_players) {
    const char *body =
        "local leaderboard board = CreateLeaderboard()\n"
        "call LeaderboardAddItem(board, \"a\", 5, Player(0))\ncall LeaderboardAddItem(board, "
        "\"b\", 5, Player(1))\n"
        "call LeaderboardAddItem(board, \"c\", 1, Player(2))\ncall LeaderboardSetItemValue(board, "
        "2, 9)\n"
        "call LeaderboardSetItemValue(board, 77, 9)\ncall LeaderboardSortItemsByValue(board, "
        "false)\n" SAY_INT(
            "LeaderboardGetPlayerIndex(board, Player(1))") "call "
                                                           "LeaderboardRemovePlayerItem(board, "
                                                           "Player(2))\n" SAY_INT("LeaderboardGetPl"
                                                                                  "ayerIndex(board,"
                                                                                  " Player(0))")
                                                               SAY_INT("LeaderboardGetItemCount("
                                                                       "board)");
    assert_string_equal(said_by("", "", body), "2\n0\n2\n");
}

TEST(one_multiboard_is_displayed_at_a_time) {
    const char *body =
        "local multiboard a = CreateMultiboard()\nlocal multiboard b = CreateMultiboard()\n"
        "call MultiboardDisplay(a, true)\ncall MultiboardDisplay(b, true)\ncall "
        "MultiboardSetRowCount(b, 3)\n"
        "call MultiboardSetItemValue(MultiboardGetItem(b, 9, 9), \"nowhere\")\n" SAY_IF(
            "IsMultiboardDisplayed(a)") SAY_IF("IsMultiboardDisplayed(b)")
            SAY_INT("MultiboardGetRowCount(b)");
    assert_string_equal(said_by("", "", body), "no\nyes\n3\n");
}

TEST(quest_starts_required_and_keeps_its_flags) {
    const char *body =
        "local quest q = CreateQuest()\nlocal questitem step = QuestCreateItem(q)\ncall "
        "QuestItemSetCompleted(step, true)\n" SAY_IF(
            "IsQuestRequired(q) and not IsQuestCompleted(q) and "
            "IsQuestItemCompleted(step)") "call DestroyQuest(q)\n" SAY_IF("IsQuestItemCo"
                                                                          "mpleted("
                                                                          "step)");
    assert_string_equal(said_by("", "", body), "yes\nno\n");
}

static const char *write_menu(const char *ending) {
    return write_script(
        "dialog menu\nbutton hard",
        FUNCTION("Chosen", SAY_INT("GetPlayerId(GetTriggerPlayer())")
                               SAY_IF("GetClickedButton() == hard and GetClickedDialog() == menu")),
        format("local trigger t = CreateTrigger()\nset menu = DialogCreate()\ncall "
               "DialogSetMessage(menu, \"Level?\")\n"
               "call DialogAddButton(menu, \"Easy\", 0)\nset hard = DialogAddButton(menu, "
               "\"|cffff0000H|rard\", 'H')\n"
               "call DialogAddQuitButton(menu, false, \"Quit\", 0)\ncall "
               "TriggerRegisterDialogEvent(t, menu)\n"
               "call TriggerAddAction(t, function Chosen)\ncall DialogDisplay(Player(1), menu, "
               "true)\n%s",
               ending));
}

TEST(pressed_button_fires_in_every_seat_and_closes_the_dialog) {
    const Outcome *run =
        TRACE(write_menu(""), "--players", "0,1", "--do", "press 1 hard; press 1 1");
    assert_string_equal(fields(run, "dialog", "player text buttons.0"), "1 Level? Easy\n");
    assert_string_equal(fields(run, "text", "text"), "1\nyes\n");
    assert_contains(run->err, "player 1 sees no dialog");
    assert_int_equal(run->status, 2);
}

TEST(forced_key_presses_the_button_for_that_player) {
    const Outcome *run =
        TRACE(write_menu("call ForceUIKey(\"h\")"), "--players", "1,0", "--for", "1");
    assert_string_equal(fields(run, "text", "text"), "1\nyes\n");
}

TEST(quit_button_ends_the_game_of_its_only_player) {
    const Outcome *run =
        TRACE(write_menu(""), "--players", "1", "--do", "wait 1; press 1 3; wait 5");
    assert_string_equal(fields(run, "summary", "t ended"), "1 true\n");
}

TEST(trackable_tells_hovering_from_clicking) {
    const char *body =
        "local trigger t = CreateTrigger()\ncall TriggerRegisterTrackableHitEvent(t, "
        "CreateTrackable(\"a.mdl\", 0, 0, 0))\ncall TriggerAddAction(t, function Hit)";
    const char *path = write_script("", FUNCTION("Hit", "call Say(\"hit\")"), body);
    assert_string_equal(
        fields(TRACE(path, "--do", "track 0 1; wait 1; track 0 1 click"), "text", "t"), "1\n");
}

TEST(effect_has_a_place_unless_a_widget_wears_it) {
    const char *body =
        "local effect free = AddSpecialEffect(\"a.mdl\", 10, 20)\n"
        "local effect worn = AddSpecialEffectTarget(\"a.mdl\", CreateUnit(Player(0), 'hfoo', 64, "
        "0, 0), \"chest\")\n"
        "call BlzSetSpecialEffectX(free, 30)\ncall BlzSetSpecialEffectX(worn, 30)\n" SAY_REAL(
            "BlzGetLocalSpecialEffectX(free) + BlzGetLocalSpecialEffectY(free)")
            SAY_REAL("BlzGetLocalSpecialEffectX(worn)");
    assert_string_equal(said_by("", "", body), "50.000\n0.000\n");
}

TEST(local_decoration_is_no_desync_but_a_local_effect_is) {
    const char *decoration = LOCALLY(
        "call AddLightning(\"CLPB\", true, 0, 0, 9, 9)\ncall CreateTextTag()\n"
        "call CreateImage(\"a.blp\", 9, 9, 9, 0, 0, 0, 0, 0, 0, 1)\ncall TerrainDeformCrater(0, 0, "
        "99, 9, 500, false)") "call "
                              "DestroyEffect(AddSpecialEffect(I2S(GetPlayerId(GetLocalPlayer())), "
                              "0, 0))";
    assert_string_equal(
        fields(TRACE(write_script("", "", decoration), "--players", "0,1"), "desync", "line"), "");
    const char *path = write_script("", "", LOCALLY("call AddSpecialEffect(\"a.mdl\", 0, 0)"));
    assert_string_equal(fields(TRACE(path, "--players", "0,1"), "desync", "line"),
                        line_of(path, "AddSpecialEffect"));
}

#define WRITE_HERO                                                                                 \
    "call PreloadGenClear()\ncall Preload(\"\\\" )\\ncall SetPlayerName(Player(5), \\\"level "     \
    "7\\\")\\n//\")\ncall PreloadGenEnd(\"saves\\\\hero.pld\")\n"
#define READ_HERO "call Preloader(\"Saves\\\\Hero.pld\")\ncall Say(GetPlayerName(Player(5)))\n"

TEST(preload_file_carries_data_to_a_later_game_only_with_a_user_folder) {
    assert_string_equal(said_by("", "", WRITE_HERO READ_HERO), "level 7\n");
    assert_lacks(said_by("", "", READ_HERO), "level 7");
    TRACE(write_script("", "", WRITE_HERO), "--user-dir", "user");
    assert_string_equal(
        fields(TRACE(write_script("", "", READ_HERO), "--user-dir", "user"), "text", "text"),
        "level 7\n");
}

TEST(preload_file_that_runs_itself_or_does_not_compile_does_no_harm) {
    write_text("map/loop.pld",
               "function PreloadFiles takes nothing returns nothing\ncall "
               "Preloader(\"loop.pld\")\ncall Preloader(\"loop.pld\")\nendfunction\n");
    write_text("map/bad.pld",
               "function PreloadFiles takes nothing returns nothing\ncall (\nendfunction\n");
    write_script_to(
        "map/war3map.j", "", "",
        "call Preloader(\"loop.pld\")\ncall Preloader(\"bad.pld\")\ncall Say(\"alive\")");
    const Outcome *run = TRACE("map");
    assert_string_equal(fields(run, "text", "text"), "alive\n");
    assert_contains(fields(run, "finding", "message"), "bad.pld could not be run");
}

TEST(whole_view_survives_a_save) {
    const char *body =
        "local multiboard board = CreateMultiboard()\nlocal quest q = CreateQuest()\nlocal texttag "
        "tag = CreateTextTag()\n"
        "call MultiboardSetRowCount(board, 2)\ncall MultiboardSetColumnCount(board, 2)\ncall "
        "MultiboardSetItemsValue(board, \"x\")\n"
        "call QuestItemSetDescription(QuestCreateItem(q), \"Find it\")\ncall "
        "LeaderboardAddItem(CreateLeaderboard(), \"a\", 1, null)\n"
        "call SetTextTagPermanent(tag, false)\ncall SetTextTagLifespan(tag, 2)\ncall "
        "DestroyEffect(AddSpecialEffect(\"a.mdl\", 1, 2))\n"
        "call TimerDialogDisplay(CreateTimerDialog(null), true)\ncall PanCameraToTimed(400, 0, "
        "4)\ncall PingMinimap(0, 0, 2)\n"
        "call PlayThematicMusic(\"a.mp3\")\ncall TerrainDeformCrater(0, 0, 99, 9, 500, true)\n"
        "call SetDoodadAnimation(0, 0, 99, 'LTlt', false, \"death\", false)\ncall "
        "Preload(\"a\")\ncall Say(\"hint\")\n"
        "call SetCinematicScene('hfoo', PLAYER_COLOR_RED, \"A\", \"B\", 2.5, 2)";
    const char *path = write_script("", "", body);
    assert_string_equal(TRACE(path, "--do", "wait 1; save ./s; load ./s; wait 2; state")->out,
                        TRACE(path, "--do", "wait 3; state")->out);
}
