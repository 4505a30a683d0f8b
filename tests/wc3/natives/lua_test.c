#include "support/test.h"

static const char HELPERS[] =
    "function after(seconds, action) TimerStart(CreateTimer(), seconds, false, action) end "
    "function thread(action) local t = CreateTrigger() TriggerAddAction(t, action) "
    "TriggerExecute(t) end ";

/* The body starts on line 1. */
static void write_main(const char *body) {
    write_text("case.lua", format("%s function main() %s\nend\n", HELPERS, body));
}

static const Outcome *run_main(const char *body) {
    write_main(body);
    return TRACE("case.lua", "--for", "100", "--set", "op_limit=3000000");
}

/* What the body prints; it must not fail. */
static const char *printed(const char *body) {
    const Outcome *run = run_main(body);
    assert_string_equal(fields(run, "error", "line message"), "");
    return fields(run, "text", "text");
}

TEST(lua_natives_convert_numbers_and_forgive_nil) {
    assert_string_equal(
        printed("print(I2S(3.0), I2S(0.1 * 30), I2S(0xFFFFFFFF), I2S(nil), I2S('7'), "
                "StringLength(12))\n"
                "print(GetLocationX(Location(0.1, 0)) == 0.1, GetLocationX(nil), "
                "FourCC('hfoo'), 1 / 3)"),
        "3    3    -1    0    7    2\ntrue    0.0    1751543663    0.3333333\n");
    assert_string_equal(fields(run_main("I2S(1.5)"), "error", "message"),
                        "argument 1 of I2S must be integer, not 1.5\n");
    assert_string_equal(fields(run_main("PauseTimer({})"), "error", "message"),
                        "argument 1 of PauseTimer must be timer, not table\n");
}

TEST(lua_handles_are_typed_and_keep_their_identity) {
    assert_string_equal(
        printed("local t = CreateTimer() local names = {[t] = 'mine', [Player(1)] = 'blue'}\n"
                "print(type(t), tostring(t):match('^%a+'), names[Player(1)], "
                "ConvertRace(1) == RACE_HUMAN, RACE_HUMAN == ConvertPlayerColor(1))\n"
                "TimerStart(t, 1, false, function() "
                "print(names[GetExpiredTimer()], __jarray(7)[3]) end)"),
        "userdata    timer    blue    true    false\nmine    7\n");
}

TEST(a_constant_numbered_zero_is_not_nil) {
    assert_string_equal(
        printed("print(UNIT_TYPE_HERO, GetPlayerController(Player(0)) == MAP_CONTROL_USER, "
                "GetTriggerUnit())"),
        "unittype: 00000000    true    nil\n");
}

TEST(lua_reads_writes_and_replaces_the_games_library) {
    write_text("data/Scripts/Blizzard.j", "globals\n"
                                          "integer bj_step = 7 / 2\n"
                                          "string array bj_names\n"
                                          "endglobals\n"
                                          "function Inner takes integer end returns integer\n"
                                          "return end + bj_step\n"
                                          "endfunction\n"
                                          "function Outer takes nothing returns string\n"
                                          "local integer i = 0\n"
                                          "loop\n"
                                          "exitwhen i > 1 or false and true\n"
                                          "set i = i + 1\n"
                                          "call TriggerSleepAction(1.)\n"
                                          "exitwhen i == 2\n"
                                          "endloop\n"
                                          "if bj_names[i] == null then\n"
                                          "return \"\\\"\" + I2S(Inner(-i))\n"
                                          "else\n"
                                          "return null\n"
                                          "endif\n"
                                          "endfunction\n");
    write_main(
        "print(Outer()) bj_step = 10 print(Outer()) function Inner() return 0 end print(Outer())\n"
        "bj_step = nil Inner = nil Outer()");
    const Outcome *run = TRACE("case.lua", "--data", "data", "--for", "20");
    assert_string_equal(fields(run, "text", "text"), "\"1\n\"8\n\"0\n");
    assert_string_equal(
        fields(run, "error", "stack.0.function stack.0.line stack.1.function stack.1.line"),
        "Outer 17 main 2\n");
}

TEST(lua_waits_at_any_depth_but_only_where_jass_may) {
    const Outcome *run =
        run_main("thread(function() "
                 "print(pcall(function() TriggerSleepAction(1) return 'woke' end)) end)\n"
                 "after(2, function() TriggerSleepAction(1) print('never') end)\n"
                 "thread(function() local me = coroutine.running() "
                 "after(3, function() coroutine.resume(me) end) coroutine.yield() "
                 "print('own') end)");
    assert_string_equal(fields(run, "text", "t text"), "1.1 true    woke\n3 own\n");
    assert_string_equal(fields(run, "error", "kind line"), "cannot_sleep 2\n");
}

TEST(a_lua_error_has_a_stack_and_ends_one_thread) {
    const Outcome *run = run_main("function Trig_Intro_Actions() Deep() end\n"
                                  "function Deep()\n"
                                  "local hero\n"
                                  "hero.level = 2\n"
                                  "end\n"
                                  "thread(Trig_Intro_Actions)\n"
                                  "thread(function() error(setmetatable({}, "
                                  "{__tostring = function() return 'own' end})) end) print('on')");
    assert_string_equal(
        fields(run, "error", "line message stack.0.function"),
        "4 attempt to index a nil value (local 'hero') Deep\n7 own function at line 7\n");
    assert_contains(run->out, "Trig_Intro_Actions");
    assert_string_equal(fields(run, "text", "text"), "on\n");
    write_main("\n\nx = = 1");
    run = REPRISE("run", "case.lua");
    assert_int_equal(run->status, 1);
    assert_contains(run->err, "case.lua:3: error: unexpected symbol");
}

TEST(pairs_and_next_follow_the_keys_alone) {
    assert_string_equal(
        printed("local a, b, c = {}, function() end, coroutine.create(print)\n"
                "local t = {[c] = 'c', [b] = 'b', [a] = 'a', [RACE_ORC] = 'P2', "
                "[RACE_HUMAN] = 'P1', [true] = 'T', zz = 'zz', z = 'z', [1.5] = '1.5', "
                "[-2.5] = '-2.5', 'one', [-3] = '-3'}\n"
                "local seen = '' "
                "for _, v in pairs(t) do seen = seen .. v .. ' ' t.zz = nil end print(seen)\n"
                "seen = '' for k, v in next, t do seen = seen .. v .. ' ' t[k] = nil next(t) end "
                "print(seen, next(t))\n"
                "print(a, b, ('%s'):format(a))"),
        "-3 one -2.5 1.5 z T P1 P2 a b c \n-3 one -2.5 1.5 z T P1 P2 a b c     nil\n"
        "table: 00000001    function: 00000002    table: 00000001\n");
}

TEST(a_long_lua_sort_keeps_equal_items_in_order) {
    assert_string_equal(printed("local t = {} for i = 1, 300 do t[i] = {key = i % 3, i} end\n"
                                "table.sort(t, function(a, b) return a.key < b.key end) "
                                "print(t[1][1], t[100][1], t[101][1], t[300][1])"),
                        "3    300    1    299\n");
}

TEST(lua_time_and_chance_come_from_the_simulation) {
    assert_string_equal(
        printed("math.randomseed(42) print(math.random(0, 18), math.random(0, 18))\n"
                "after(61.5, function() "
                "print(os.clock(), os.date('%F %T'), "
                "os.time() - os.time{year = 2020, month = 1, day = 1, hour = 0}) end)"),
        "12    2\n61.5    2020-01-01 00:01:01    61\n");
}

TEST(collection_shows_only_at_fixed_times) {
    assert_string_equal(
        printed("local meta = {__gc = function() print('never') end} "
                "local weak = setmetatable({}, meta) meta.__mode = 'k'\n"
                "weak[setmetatable({}, meta)] = 'table' weak[CreateTimer()] = 'live timer'\n"
                "local function show() local s = '' "
                "for _, v in pairs(weak) do s = s .. v .. ';' end print(s) end\n"
                "for i = 1, 30 do local garbage = ('x'):rep(1000):rep(1000) end "
                "collectgarbage()\n"
                "after(31, show) after(32, show)"),
        "live timer;table;\nlive timer;\n");
}

TEST(a_lua_variable_keeps_a_destroyed_handles_number) {
    assert_string_equal(printed("local kept, lost = Location(0, 0), Location(0, 0) "
                                "local a, b = GetHandleId(kept), GetHandleId(lost)\n"
                                "RemoveLocation(kept) RemoveLocation(lost) lost = nil "
                                "after(31, function() end)\n"
                                "after(70, function() local seen = {} "
                                "for i = 1, 50 do seen[GetHandleId(Location(0, 0))] = true end "
                                "print(seen[a], seen[b], kept ~= nil) end)"),
                        "nil    true    true\n");
}

TEST(lua_has_no_way_out) {
    assert_string_equal(
        printed("print(io, debug, package, require, dofile, loadfile, string.dump, "
                "os.execute, os.getenv, os.exit)\n"
                "print(load('\\27Lua', 'x', 'b')) "
                "print(load('return 1 + 1')(), getmetatable(Player(0)).__tostring)"),
        "nil    nil    nil    nil    nil    nil    nil    nil    nil    nil\n"
        "nil    attempt to load a binary chunk (mode is 't')\n2    nil\n");
}

TEST(runaway_lua_meets_a_limit) {
    static const char *const CASES[][2] = {
        {"while true do end", "op_limit"},
        {"while true do pcall(function() while true do end end) end", "op_limit"},
        {"local function spin() while true do end end while true do xpcall(spin, spin) end",
         "op_limit"},
        {"local function f(n) "
         "if n > 0 then coroutine.wrap(f)(n - 1) coroutine.wrap(f)(n - 1) end end f(90)",
         "op_limit"},
        {"string.find(('a'):rep(99), ('a*'):rep(30) .. 'b')", "op_limit"},
        {"for _ in (('('):rep(99999)):gmatch('%b()') do end", "op_limit"},
        {"string.rep('', 1 << 60)", "op_limit"},
        {"table.move({}, 1, 1 << 60, 2)", "op_limit"},
        {"table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
         "op_limit"},
        {"table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)", "op_limit"},
        {"local s = ('x'):rep(1000):rep(1 << 20)", "memory"},
        {"StringLength(('x'):rep(1000):rep(17000))", "memory"},
        {"local function f() return 1 + f() end f()", "stack_overflow"},
        {"local function f() thread(f) end f()", "stack_overflow"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome *run =
            run_main(format("after(1, function() print('alive') end) %s", CASES[i][0]));
        assert_string_equal(fields(run, "error", "kind"), format("%s\n", CASES[i][1]));
        assert_string_equal(fields(run, "text", "text"), "alive\n");
    }
}

TEST(a_lua_state_with_no_memory_left_can_still_refuse_a_resume) {
    write_main("local dead = coroutine.create(function() error('x') end) coroutine.resume(dead)\n"
               "local kept, count = {}, 0 for i = 1, 999 do kept[i] = false end\n"
               "local function keep(text) count = count + 1 kept[count] = text .. count end\n"
               "for _, size in ipairs{16000000, 1000000, 60000, 4000, 200, 0} do\n"
               "  local has_room, text = pcall(string.rep, 'x', size)\n"
               "  while has_room do has_room = pcall(keep, text) end\n"
               "end\n"
               "for i = 1, 70 do ExecuteFunc('GetLocalPlayer') end\n"
               "local _, why = coroutine.resume(dead) kept = nil print(why)");
    assert_string_equal(fields(TRACE("case.lua", "--for", "0"), "text", "text"),
                        "cannot resume dead coroutine\n");
}

TEST(a_collection_at_the_deepest_nesting_leaves_weak_tables_as_they_were) {
    assert_string_equal(
        printed("local meta = {__mode = 'k'} setmetatable({}, meta)\n"
                "local piece = ('x'):rep(10000)\n"
                "local function deep(n)\n"
                "  if n > 0 then return ('a'):gsub('a', function() deep(n - 1) end) end\n"
                "  for i = 1, 1000 do local garbage = piece:upper() end\n"
                "end\n"
                "for n = 194, 199 do pcall(deep, n) end print(meta.__mode)"),
        "k\n");
}

TEST(a_callbacks_coroutine_is_dead_once_it_has_returned_a_value) {
    assert_string_equal(printed("local me\n"
                                "local function act() me = coroutine.running() return true end\n"
                                "thread(act) print(coroutine.status(me))\n"
                                "ForceEnumPlayers(CreateForce(), Filter(act))\n"
                                "print(coroutine.status(me))"),
                        "dead\ndead\n");
}

TEST(guarded_lua_functions_still_do_their_work) {
    assert_string_equal(
        printed("local text = ('key = (a (b)) \"q\"; '):rep(500)\n"
                "print(select(2, text:gsub('%f[%a](%a+)%s-=%s*%b()%s?([\"\\'])[^\"]-%2', '')), "
                "text:match('^(.-)%s*=.*;%s$'), ('a^b'):gmatch('^b')())\n"
                "local list = setmetatable({1, 2, 3}, {__len = rawlen}) "
                "table.insert(list, 2, 9) print(table.remove(list, 1), table.concat(list, ','))"),
        "500    key    ^b\n1    9,2,3\n");
}

TEST(lua_variable_events_fire_through_globals) {
    assert_string_equal(
        printed("globals(function(_ENV) udg_Level = 0.0 end) local t = CreateTrigger()\n"
                "TriggerRegisterVariableEvent(t, 'udg_Level', EQUAL, 2) "
                "TriggerAddAction(t, function() print(globals.udg_Level) end)\n"
                "globals.udg_Level = 1.0 globals.udg_Level = 2.0 print('after')"),
        "2.0\nafter\n");
}

TEST(lua_seats_are_compared_and_take_eval) {
    write_main("score = 1 if GetLocalPlayer() == Player(1) then ForForce(nil, function() end) end "
               "after(1, function()\n"
               "if GetLocalPlayer() == Player(1) then math.random(9) end end)");
    const Outcome *run =
        TRACE("case.lua", "--players", "0,1", "--do", "eval \"print(score + 1)\"; wait 2");
    assert_string_equal(fields(run, "text", "player text"), "0 2\n1 2\n");
    assert_string_equal(fields(run, "desync", "t line"), "1 2\n");
}

TEST(saving_a_lua_map_is_refused) {
    write_main("after(2, function() print('later') end)");
    const Outcome *run = REPRISE("run", "case.lua", "--do", "wait 1; save ./game; wait 2");
    assert_contains(run->err, "a Lua map cannot be saved");
    assert_contains(run->out, "later");
    assert_int_not_equal(PROGRAM("test", "-e", "game")->status, 0);
}

TEST(a_preload_file_runs_its_jass_and_its_lua) {
    write_main("PreloadGenStart()\n"
               "Preload('\")\\ncall SetPlayerName(Player(1), \"kept\")"
               "\\nendfunction\\n//! beginusercode\\nprint(6 * 7, io) --[[')\n"
               "Preload(']]\\n//! endusercode\\nfunction f takes nothing returns "
               "nothing\\n//')\n"
               "PreloadGenEnd('../../data.pld') Preloader('../../data.pld') "
               "print(GetPlayerName(Player(1)), f)");
    const Outcome *run = TRACE("case.lua", "--user-dir", "a/b/user");
    assert_string_equal(fields(run, "text", "text"), "42    nil\nkept    nil\n");
    assert_string_equal(
        PROGRAM("find", ".", "-name", "data.pld", "-not", "-path", "./a/b/user/*")->out, "");
}
