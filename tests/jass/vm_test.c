#include "host.h"

#include <string.h>

static const char SAME[] = "function Same takes integer n returns integer\nreturn n\nendfunction\n";

TEST(arithmetic_is_the_same_folded_or_not) {
    static const char *const CASES[][4] = {
        {"2147483647", "+", "1", "-2147483648"},
        {"5", "-", "0x80000000", "-2147483643"},
        {"65536", "*", "65537", "65536"},
        {"-7", "/", "2", "-3"},
        {"7", "/", "-2", "-3"},
        {"-7", "%", "-3", "-1"},
        {"-7", "%", "3", "-1"},
        {"'hfoo'", "-", "$10", "1751543647"},
        {"010", "+", "'\\n'", "18"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *const *row = CASES[i];
        const char *body =
            format("call Int(%s %s %s)\ncall Int(Same(%s) %s %s)\ncall Int(%s %s Same(%s))", row[0],
                   row[1], row[2], row[0], row[1], row[2], row[0], row[1], row[2]);
        assert_string_equal(run_main(SAME, body), format("%s\n%s\n%s\n", row[3], row[3], row[3]));
    }
}

TEST(every_comparison_holds_with_any_kind_of_operand) {
    static const char *const SIGNS[] = {"<", "<=", ">", ">=", "==", "!="};
    static const char *const TRUTHS[] = {"100", "110", "001", "011", "010", "101"};
    static const char *const FORMS[] = {"%d %s 2", "Same(%d) %s 2", "%d %s Same(2)",
                                        "Same(%d) %s Same(2)", "Same(%d) %s 2.0"};
    for (size_t sign = 0; sign < COUNT_OF(SIGNS); sign++) {
        for (size_t form = 0; form < COUNT_OF(FORMS); form++) {
            for (int left = 1; left <= 3; left++) {
                const char *test = format(FORMS[form], left, SIGNS[sign]);
                int truth = TRUTHS[sign][left - 1] - '0';
                assert_string_equal(
                    run_main(SAME, format("call Bool(%s)\ncall Bool(not (%s))", test, test)),
                    format("%d\n%d\n", truth, !truth));
            }
        }
    }
}

TEST(or_binds_tighter_than_and_and_both_stop_early) {
    const char *loud = "function Loud takes boolean b returns boolean\n"
                       "call Say(\"asked\")\n"
                       "return b\n"
                       "endfunction\n";
    assert_string_equal(
        run_main(loud, "call Bool(true or false and false)\ncall Bool(Loud(true) or Loud(true))"),
        "0\nasked\n1\n");
}

TEST(reals_are_equal_within_a_thousandth_yet_unequal) {
    assert_string_equal(run_main("", "local real a = 2.0004\n"
                                     "call Bool(a == 2)\n"
                                     "call Bool(a != 2)\n"
                                     "call Real(7 / 2 + 1 / 4.)"),
                        "1\n1\n3.25\n");
}

TEST(a_remainder_written_out_matches_the_operator) {
    assert_string_equal(run_main("", "local integer a = -17\n"
                                     "local integer b = 5\n"
                                     "call Int(a - a / b * b)\n"
                                     "call Int(a - a / 5 * 4)\n"
                                     "set b = 0\n"
                                     "call Int(a - a / b * b)"),
                        "-2\n-5\ndivision main:7\n");
}

TEST(a_null_string_is_not_empty_but_joins_as_if_it_were) {
    assert_string_equal(
        run_main(
            "",
            "local string none = null\ncall Bool(none == \"\")\ncall Say(none + \"a\\\"\" + none)"),
        "0\na\"\n");
}

TEST(loops_and_branches_take_their_paths) {
    assert_string_equal(run_main("", "local integer i = 0\n"
                                     "loop\n"
                                     "exitwhen i > 9\n"
                                     "if i == 0 then\n"
                                     "call Say(\"a\")\n"
                                     "elseif i == 1 then\n"
                                     "loop\n"
                                     "exitwhen true\n"
                                     "endloop\n"
                                     "else\n"
                                     "call Int(i)\n"
                                     "endif\n"
                                     "debug call Int(-1)\n"
                                     "exitwhen i == 3\n"
                                     "set i = i + 1\n"
                                     "endloop"),
                        "a\n2\n3\n");
}

TEST(each_call_has_its_own_arrays_and_they_have_a_size) {
    const char *down = "function Down takes integer n returns nothing\n"
                       "local integer array a\n"
                       "local integer array b\n"
                       "set a[n] = n\n"
                       "set b[8191] = 7\n"
                       "set b[8192] = 7\n"
                       "set b[-1] = 7\n"
                       "if n < 2 then\n"
                       "call Down(n + 1)\n"
                       "endif\n"
                       "call Int(a[1] + a[2] + b[8191] + b[8192] + b[-1])\n"
                       "endfunction\n";
    assert_string_equal(run_main(down, "call Down(1)"), "9\n8\n");
}

TEST(a_fault_ends_its_own_thread_and_names_the_stack) {
    const char *divide = "function Divide takes nothing returns integer\n"
                         "local real array a\n"
                         "call Real(1 / a[0])\n"
                         "return 5\n"
                         "endfunction\n";
    assert_string_equal(run_main(divide, "call Int(Run(function Divide, 3))"),
                        "division Divide:3 main:7\n3\n");
    assert_string_equal(run_main(SAME, "call Int(0x80000000 / Same(-1))"), "division main:5\n");
    assert_string_equal(run_main("", "call Unbound()"), "unbound_native main:2\n");
}

TEST(reading_an_unset_variable_faults_only_when_it_happens) {
    const char *body = "local integer a\nif %s then\nset a = 4\nendif\ncall Sleep()\ncall Int(a)";
    assert_string_equal(run_main("", format(body, "true")), "4\n");
    assert_string_equal(run_main("", format(body, "false")), "uninitialised main:7\n");
    const char *globals = "globals\ninteger a\ninteger b\nendglobals\n";
    assert_string_equal(run_main(globals, "set a = 1\ncall Sleep()\ncall Int(a)\ncall Int(b)"),
                        "1\nuninitialised main:9\n");
}

TEST(the_operation_limit_counts_as_the_game_does) {
    /* Seven operations a pass. The game stops after 42856; we notice at the end of a pass. */
    const char *spin = format("globals\ninteger n = 0\nendglobals\n%s",
                              procedure("Spin", "loop\nset n = n + 1\nendloop"));
    assert_string_equal(run_main(spin, "call Run(function Spin, 0)\ncall Int(n)"),
                        "op_limit Spin:7 main:10\n42858\n");
}

TEST(a_sleep_restarts_the_operation_count) {
    const char *burn =
        procedure("Burn", "local integer i = 0\nloop\nexitwhen i == 15000\nset i = i + 1\nendloop");
    assert_string_equal(
        run_main(burn, "call Burn()\ncall Sleep()\ncall Burn()\ncall Int(1)\ncall Burn()"),
        "1\nop_limit Burn:4 main:13\n");
}

TEST(a_callback_cannot_sleep) {
    assert_string_equal(
        run_main(procedure("Nap", "call Sleep()\ncall Int(1)"), "call Int(Run(function Nap, 2))"),
        "cannot_sleep Nap:2 main:6\n2\n");
}

TEST(runaway_scripts_meet_a_limit) {
    static const char *const CASES[][2] = {
        {"call main()", "stack_overflow main:2 main:2 main:2\n"},
        {"call Run(function main, 0)", "stack_overflow main:2 main:2 main:2\n"},
        {"local string s = \"xx\"\nloop\nset s = s + s\nendloop", "memory main:4\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        TestHost *host = host_open(procedure("main", CASES[i][0]), (JassOptions){0}, 0);
        host_start(host, "main");
        assert_string_equal(host_log(host), CASES[i][1]);
        host_close(host);
    }
}

TEST(a_thread_asleep_inside_an_expression_survives_a_save) {
    const char *helpers = "globals\n"
                          "string word = \"kept\"\n"
                          "string array words\n"
                          "endglobals\n"
                          "function Slow takes string s returns string\n"
                          "local string array own\n"
                          "set own[9] = s + \"!\"\n"
                          "set word = \"changed\"\n"
                          "call Sleep()\n"
                          "return own[9]\n"
                          "endfunction\n"
                          "function Three takes string a, integer b, string c returns string\n"
                          "call Int(b)\n"
                          "return a + c\n"
                          "endfunction\n";
    assert_string_equal(
        run_main(helpers, "local integer i = 2\n"
                          "set words[i + 1] = word + Three(\"-\", 7, Slow(\"a\")) + Slow(\"b\")\n"
                          "call Sleep()\n"
                          "call Say(words[3])"),
        "7\nkept-a!b!\n");
}

TEST(a_save_of_another_script_is_refused) {
    TestHost *host = host_open(procedure("main", "call Int(1)\ncall Sleep()"), (JassOptions){0}, 0);
    TestHost *other = host_open(procedure("main", "call Sleep()"), (JassOptions){0}, 0);
    host_start(host, "main");
    Buffer saved = {0};
    Sync *sync = sync_for_saving();
    host_sync(sync, host);
    sync_finish_saving(sync, &saved);
    sync_destroy(sync);
    sync = sync_for_loading(buffer_bytes(&saved));
    host_sync(sync, other);
    Error error;
    assert_false(sync_check(sync, &error));
    assert_contains(error.message, "does not match the script");
    sync_destroy(sync);
    buffer_free(&saved);
    host_close(host);
    host_close(other);
}

TEST(variables_hold_handles_and_locals_pin_them) {
    const char *script =
        format("globals\nthing one = Thing(0)\nthing array many\nendglobals\n"
               "function Leak takes thing given returns nothing\nlocal thing kept = Thing(4)\n"
               "local thing nulled = Thing(5)\nset nulled = null\nendfunction\n%s",
               procedure("main", "local thing asleep = Thing(2)\n"
                                 "set many[70] = Thing(1)\n"
                                 "call Leak(Thing(3))\n"
                                 "call Sleep()"));
    TestHost *host = host_open(script, (JassOptions){0}, 0);
    host_start(host, "main");
    host_reload(host);
    bool held[6] = {0};
    jass_vm_mark_handles(host->vm, held, COUNT_OF(held));
    JassPin pin = {0};
    for (uint32_t i = 0; i < COUNT_OF(held); i++) {
        assert_int_equal(held[i], i < 3);
        assert_int_equal(jass_vm_is_pinned(host->vm, JASS_FIRST_HANDLE + i, &pin), i == 4);
    }
    assert_string_equal(format("%s %s %u", pin.function, pin.local->name, pin.local->place.line),
                        "Leak kept 6");
    host_close(host);
}

TEST(a_sweep_keeps_the_strings_in_use) {
    const char *nap =
        "function Nap takes nothing returns string\ncall Sleep()\nreturn \"e\"\nendfunction\n";
    const char *body =
        "local string s = \"a\" + \"b\"\ncall Say(s + s)\ncall Say(s + \"c\" + Nap() + s)";
    TestHost *host = host_open(format("%s%s", nap, procedure("main", body)), (JassOptions){0}, 0);
    host_start(host, "main");
    size_t before = host->strings.bytes;
    jass_vm_mark_strings(host->vm);
    string_pool_sweep(&host->strings);
    assert_true(host->strings.bytes < before);
    host_resume(host);
    assert_string_equal(host_log(host), "abab\nabceab\n");
    host_close(host);
}

TEST(the_return_bug_passes_bits_and_survives_a_save) {
    const char *casts =
        "function H2I takes handle h returns integer\nreturn h\nreturn 0\nendfunction\n"
        "function S2N takes string s returns integer\nreturn s\nreturn 0\nendfunction\n"
        "function N2S takes integer i returns string\nreturn i\nreturn null\nendfunction\n"
        "function I2C takes integer i returns code\nreturn i\nreturn function main2\nendfunction\n";
    const char *body = "local integer n = S2N(\"a\" + \"b\")\n"
                       "call Sleep()\n"
                       "call Int(H2I(Thing(1)))\n"
                       "call Say(N2S(n))\n"
                       "call Say(N2S(99))\n"
                       "call Run(I2C(999), 0)";
    TestHost *host =
        host_open(format("%s%s%s", procedure("main2", ""), casts, procedure("main", body)),
                  (JassOptions){.flags = JASS_RETURN_BUG}, 0);
    assert_contains(host_log(host), "5 warning return_bug");
    host_start(host, "main");
    host_reload(host);
    host_resume(host);
    assert_string_equal(host_log(host), "1048577\nab\n(null)\nbad_code main:26\n");
    host_close(host);
}

TEST(a_watch_fires_inside_the_set) {
    const char *script = format("globals\nreal r = 1\ninteger i = 0\nendglobals\n%s",
                                procedure("main", "set r = 2\ncall Int(3)"));
    TestHost *host = host_open(script, (JassOptions){0}, 0);
    assert_true(jass_vm_watch(host->vm, 0));
    assert_false(jass_vm_watch(host->vm, 1));
    host_reload(host);
    host_start(host, "main");
    assert_string_equal(host_log(host), "r 1>2\n3\n");
    host_close(host);
}

TEST(eval_reaches_globals_and_functions) {
    TestHost *host =
        host_open(format("globals\nstring array g\nendglobals\n%s", SAME), (JassOptions){0}, 0);
    Error error;
    Value value;
    JassType type = JASS_NOTHING;
    assert_true(
        jass_vm_eval(host->vm, "local string s = \"x\"\nset g[Same(2)] = s + \"y\"", &error));
    assert_true(jass_vm_eval(host->vm, "call Int(1 / Same(0))", &error));
    assert_true(jass_vm_eval_expression(host->vm, "g[2] == \"xy\"", &value, &type, &error));
    assert_true(type == JASS_BOOLEAN && value.integer == 1);
    assert_string_equal(string_pool_text(&host->strings, jass_vm_get_global(host->vm, 0, 2).bits),
                        "xy");
    assert_false(jass_vm_eval(host->vm, "call Sane(1)", &error));
    assert_string_equal(error.message, "undeclared function Sane; did you mean Same?");
    assert_string_equal(host_log(host), "division eval:1\n");
    host_close(host);
}

TEST(one_evaluation_can_start_another) {
    assert_string_equal(run_main("", "call Eval(\"call Eval(\\\"call "
                                     "Say(\\\\\\\"in\\\\\\\")\\\")\\ncall Say(\\\"out\\\")\")"),
                        "in\nout\n");
}

TEST(callbacks_that_multiply_meet_a_limit) {
    /* A long constant costs the game many operations, and us none. */
    char sum[4001] = {0};
    for (size_t i = 0; i + 1 < sizeof sum; i++) {
        sum[i] = "+1"[i % 2];
    }
    const char *script = format("globals\ninteger depth = 0\ninteger n\nendglobals\n%s",
                                procedure("Fork", format("set n = 0%s\n"
                                                         "if depth < 60 then\n"
                                                         "set depth = depth + 1\n"
                                                         "call Run(function Fork, 0)\n"
                                                         "call Run(function Fork, 0)\n"
                                                         "set depth = depth - 1\n"
                                                         "endif",
                                                         sum)));
    const char *log = run_main(script, "call Fork()\ncall Say(\"done\")");
    assert_string_equal(format("%.13s%s", log, strchr(log, '\n')), "op_limit Fork\ndone\n");
}
