#include "base/text.h"
#include "support/map.h"
#include "wc3/natives/binding.h"

static const char *value_of(const char *setup, const char *expression) {
    write_script("hashtable h\ntimer t\nregion r\ngamecache c\nforce f\ninteger n = 0", "", setup);
    const Outcome *run =
        TRACE("case.j", "--do", format("wait 2; eval \"call Say(%s)\"", expression));
    assert_string_equal(run->err, "");
    return fields(run, "text", "text");
}

TEST(numbers_become_text_as_in_the_game) {
    assert_string_equal(value_of("", "R2S(-0.0004) + R2SW(1.5, 8, 2) + R2SW(0.25, 0, -1) + "
                                     "R2SW(9.96, 0, 1) + I2S(0x80000000)"),
                        "-0.000     1.500.2510.0-2147483648\n");
}

TEST(the_random_sequence_is_the_games) {
    assert_string_equal(value_of("call SetRandomSeed(12345)", "I2S(GetRandomInt(0, 1000000))"),
                        "189832\n");
    assert_string_equal(value_of("call SetRandomSeed(0)", "R2S(GetRandomReal(42, -42))"),
                        "79.920\n");
}

TEST(the_seed_option_changes_what_scripts_draw) {
    write_script("", "", "call Say(I2S(GetRandomInt(0, 1000000)))");
    assert_string_equal(TRACE("case.j", "--seed", "7")->out, TRACE("case.j", "--seed", "7")->out);
    assert_string_not_equal(TRACE("case.j", "--seed", "7")->out,
                            TRACE("case.j", "--seed", "8")->out);
}

TEST(a_paused_timer_keeps_its_readings) {
    assert_string_equal(value_of("set t = CreateTimer()\n"
                                 "call TimerStart(t, 5, false, null)\n"
                                 "call TriggerSleepAction(1)\n"
                                 "call PauseTimer(t)",
                                 "R2S(TimerGetElapsed(t)) + R2S(TimerGetRemaining(t))"),
                        "1.1003.900\n");
}

TEST(timers_that_tie_fire_in_the_order_of_their_first_start) {
    const char *functions =
        FUNCTION("Beat", "call Say(\"beat\")") FUNCTION("Once", "call Say(\"once\")");
    write_script("", functions,
                 "call TimerStart(CreateTimer(), 1, true, function Beat)\n"
                 "call TimerStart(CreateTimer(), 2, false, function Once)");
    assert_string_equal(fields(TRACE("case.j", "--for", "2"), "text", "t text"),
                        "1 beat\n2 beat\n2 once\n");
}

TEST(flushing_a_parent_leaves_the_others_after_many_removals) {
    assert_string_equal(value_of("set h = InitHashtable()\n"
                                 "loop\n"
                                 "exitwhen n == 5000\n"
                                 "call SaveInteger(h, n % 3, n, n)\n"
                                 "call SaveReal(h, 1, 7, 1)\n"
                                 "call RemoveSavedReal(h, 1, 7)\n"
                                 "set n = n + 1\n"
                                 "endloop\n"
                                 "call FlushChildHashtable(h, 1)",
                                 "I2S(LoadInteger(h, 0, 4998) + LoadInteger(h, 1, 4999) + "
                                 "LoadInteger(h, 1, 1) + LoadInteger(h, 2, 2))"),
                        "5000\n");
}

TEST(a_number_is_reused_only_when_nothing_holds_it) {
    const char *destroy = "set h = InitHashtable()\n"
                          "set t = CreateTimer()\n"
                          "set n = GetHandleId(t)\n"
                          "%s\n"
                          "call DestroyTimer(t)\n"
                          "set t = null";
    const char *distance = "I2S(GetHandleId(CreateTimer()) - n)";
    assert_string_equal(value_of(format(destroy, "call Player(0)"), distance), "0\n");
    assert_string_not_equal(value_of(format(destroy, "call SaveTimerHandle(h, 0, 0, t)"), distance),
                            "0\n");
}

TEST(strings_in_a_hashtable_outlive_a_collection) {
    assert_string_equal(value_of("set h = InitHashtable()\ncall SaveStr(h, 0, 0, I2S(424242))\n"
                                 "loop\nexitwhen n == 60000\ncall I2S(n)\nset n = n + 1\nendloop",
                                 "LoadStr(h, 0, 0)"),
                        "424242\n");
}

TEST(a_region_is_the_cells_that_its_rects_touch) {
    const char *functions = "function Show takes real x returns nothing\n"
                            "if IsPointInRegion(r, x, 0) then\n"
                            "call Say(R2S(x))\n"
                            "endif\n"
                            "endfunction\n";
    assert_string_equal(said_by("region r", functions,
                                "set r = CreateRegion()\n"
                                "call RegionAddRect(r, Rect(0, 0, 128, 10))\n"
                                "call RegionClearCell(r, 70, 0)\n"
                                "call Show(-1)\n"
                                "call Show(0)\n"
                                "call Show(64)\n"
                                "call Show(159)\n"
                                "call Show(160)"),
                        "0.000\n159.000\n");
}

TEST(a_force_is_visited_in_player_order) {
    assert_string_equal(said_by("force f",
                                FUNCTION("Name", "call Say(GetPlayerName(GetEnumPlayer()))"),
                                "set f = CreateForce()\n"
                                "call ForceAddPlayer(f, Player(5))\n"
                                "call ForceAddPlayer(f, Player(2))\n"
                                "call ForForce(f, function Name)"),
                        "Player 3\nPlayer 6\n");
}

TEST(a_game_cache_ignores_letter_case_and_keeps_kinds_apart) {
    assert_string_equal(value_of("set c = InitGameCache(\"a\")\n"
                                 "call StoreInteger(c, \"M\", \"K\", 4)\n"
                                 "call StoreInteger(c, \"m\", \"L\", 5)\n"
                                 "call StoreReal(c, \"m\", \"k\", 1)\n"
                                 "call FlushStoredReal(c, \"m\", \"k\")\n"
                                 "set n = GetStoredInteger(InitGameCache(\"A\"), \"m\", \"k\")",
                                 "I2S(n)"),
                        "4\n");
}

TEST(a_native_that_we_lack_warns_and_is_reported_when_called) {
    write_text("case.j", "native DzTeleport takes integer a returns integer\n" FUNCTION(
                             "main", "call DzTeleport(1)\ncall DzTeleport(2)"));
    const Outcome *run = TRACE("case.j");
    assert_string_equal(fields(run, "finding", "kind line"), "foreign_native 1\n");
    assert_string_equal(fields(run, "unsupported", "kind name line"), "native DzTeleport 3\n");
    assert_int_equal(run->status, 0);
    assert_int_equal(TRACE("case.j", "--strict")->status, 1);
}

TEST(no_native_is_bound_twice) {
    TextTable seen = {0};
    for (const Binding *const *topic = NATIVE_TOPICS; *topic; topic++) {
        for (const Binding *binding = *topic; binding->name; binding++) {
            assert_string_equal(text_table_add(&seen, binding->name)->value++ ? binding->name : "",
                                "");
        }
    }
    text_table_free(&seen);
}

TEST(the_list_of_natives_gives_status_and_effect) {
    assert_string_equal(REPRISE("natives", "timerstart", "--json")->out,
                        "{\"name\":\"TimerStart\",\"status\":\"modelled\",\"changes\":\"world\","
                        "\"signature\":\"timer real boolean code\"}\n");
}
