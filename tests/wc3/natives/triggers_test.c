#include "support/map.h"

#define NAP FUNCTION("Nap", "call Say(\"asleep\")\ncall TriggerSleepAction(1)\ncall Say(\"awake\")")
#define LAST FUNCTION("Last", "call Say(\"last\")")
#define TWO_ACTIONS(first)                                                                         \
    "set t = CreateTrigger()\ncall TriggerAddAction(t, function " first                            \
    ")\nset last = TriggerAddAction(t, function Last)\n"
#define TRIGGER_GLOBALS "trigger t\ntriggeraction last\ninteger zero = 0"

TEST(each_action_waits_for_the_one_before_and_the_caller_does_not) {
    assert_string_equal(said_by(TRIGGER_GLOBALS, NAP LAST,
                                TWO_ACTIONS("Nap") "call TriggerExecute(t)\ncall Say(\"caller\")"),
                        "asleep\ncaller\nawake\nlast\n");
}

TEST(a_trigger_that_waits_on_sleeps_waits_out_the_one_it_runs) {
    const char *functions =
        NAP LAST FUNCTION("Caller", "call TriggerWaitOnSleeps(GetTriggeringTrigger(), true)\n"
                                    "call TriggerExecuteWait(t)\ncall Say(\"caller\")");
    assert_string_equal(
        said_by(TRIGGER_GLOBALS, functions, TWO_ACTIONS("Nap") "call At(1, function Caller)"),
        "asleep\nawake\nlast\ncaller\n");
}

TEST(an_action_removed_during_a_sleep_is_skipped_but_a_cleared_one_runs) {
    assert_string_equal(
        said_by(TRIGGER_GLOBALS, NAP LAST,
                TWO_ACTIONS("Nap") "call TriggerExecute(t)\ncall TriggerRemoveAction(t, last)"),
        "asleep\nawake\n");
    assert_string_equal(
        said_by(TRIGGER_GLOBALS, NAP LAST,
                TWO_ACTIONS("Nap") "call TriggerExecute(t)\ncall TriggerClearActions(t)"),
        "asleep\nawake\nlast\n");
}

TEST(sleepers_wake_on_the_games_tenths_of_a_second) {
    write_script(
        "", "",
        "call TriggerSleepAction(0)\ncall Say(\"\")\ncall TriggerSleepAction(0.1)\ncall Say(\"\")\n"
        "call TriggerSleepAction(1)\ncall Say(\"\")");
    assert_string_equal(fields(TRACE("case.j"), "text", "t"), "0.1\n0.3\n1.4\n");
    assert_string_equal(fields(TRACE("case.j", "--for", "1"), "summary", "main"), "waiting\n");
}

TEST(a_wait_inside_an_expression_suspends_the_whole_thread) {
    const char *helper =
        "function Slow takes integer n returns integer\ncall TriggerSleepAction(1)\n"
        "call Say(\"helper \" + I2S(n))\nreturn n * 10\nendfunction\n";
    assert_string_equal(said_by("", helper, "call Say(I2S(1 + Slow(2) + Slow(3)))"),
                        "helper 2\nhelper 3\n51\n");
}

TEST(an_event_can_still_be_read_after_a_sleep) {
    write_script(
        "trigger t",
        FUNCTION(
            "Echo",
            "call TriggerSleepAction(1)\n"
            "call Say(GetEventPlayerChatString() + \"/\" + GetEventPlayerChatStringMatched())"),
        "set t = CreateTrigger()\n"
        "call TriggerRegisterPlayerChatEvent(t, Player(0), \"-go\", false)\n"
        "call TriggerAddAction(t, function Echo)");
    const Outcome *run = TRACE("case.j", "--do", "chat 0 hello; chat 0 \"-GO north; now\"; wait 2");
    assert_string_equal(fields(run, "text", "text"), "-GO north; now/-go\n");
}

TEST(a_variable_event_fires_inside_the_set) {
    assert_string_equal(
        said_by(
            "trigger t\nreal signal = 0", LAST,
            "set t = CreateTrigger()\ncall TriggerAddAction(t, function Last)\n"
            "call TriggerRegisterVariableEvent(t, \"signal\", EQUAL, 2)\n"
            "set signal = 1\ncall Say(\"one\")\nset signal = 2\ncall Say(\"two\")\nset signal = 2"),
        "one\nlast\ntwo\n");
}

TEST(a_dead_thread_is_reported_with_its_trigger_and_source_line) {
    write_script(
        TRIGGER_GLOBALS,
        "function Share takes nothing returns integer\n  return 1 / zero\nendfunction\n" FUNCTION(
            "Trig_Pay_Day_Actions", "call Share()") LAST,
        "call At(1, function Trig_Pay_Day_Actions)\ncall At(2, function Last)");
    const Outcome *run = TRACE("case.j", "--players", "0,1");
    assert_int_equal(run->status, 1);
    assert_string_equal(
        fields(run, "error", "t kind trigger stack.0.function stack.1.function source"),
        "1 division Pay Day Share Trig_Pay_Day_Actions return 1 / zero\n");
    assert_string_equal(fields(run, "error", "line"), line_of("case.j", "1 / zero"));
    assert_string_equal(fields(run, "text", "text"), "last\n");
}

TEST(a_thread_that_dies_again_and_again_is_printed_once) {
    write_script(TRIGGER_GLOBALS, FUNCTION("Beat", "set zero = 1 / zero"),
                 "call TimerStart(CreateTimer(), 0.01, true, function Beat)");
    const Outcome *run = TRACE("case.j", "--for", "5");
    assert_string_equal(fields(run, "summary", "errors"), "100\n");
    assert_lacks(run->err, "at 0.02 s");
}

TEST(a_trigger_that_runs_itself_twice_ends_with_one_error) {
    write_script(TRIGGER_GLOBALS,
                 FUNCTION("Again", "call TriggerExecute(t)\ncall TriggerExecute(t)"),
                 "set t = CreateTrigger()\n"
                 "call TriggerAddAction(t, function Again)\n"
                 "call TriggerExecute(t)");
    assert_string_equal(fields(TRACE("case.j"), "error", "kind"), "stack_overflow\n");
}

TEST(the_flow_of_chosen_triggers_is_printed_and_changes_nothing) {
    write_script("", NAP LAST, "call At(1, function Last)\ncall At(2, function Nap)");
    const Outcome *loud = TRACE("case.j", "--set", "wc3_debug_triggers=2-5");
    assert_string_equal(loud->out, TRACE("case.j")->out);
    assert_string_equal(loud->err, "00:00:02.000 P0 trigger 2: passes its conditions\n"
                                   "00:00:02.000 P0 trigger 2: runs its actions\n"
                                   "00:00:02.000 P0 trigger 2: sleeps\n"
                                   "00:00:03.100 P0 trigger 2: resumes\n"
                                   "00:00:03.100 P0 trigger 2: ends\n");
}

TEST(the_source_of_chosen_functions_and_of_a_globals_users_is_printed) {
    write_script("integer gold = 0", FUNCTION("Earn", "set gold = 1") NAP LAST, "");
    const char *printed = TRACE("case.j", "--set", "wc3_debug_source=gold,Last")->err;
    assert_contains(printed, "set gold = 1\n");
    assert_contains(printed, "function Last ");
    assert_lacks(printed, "function Nap ");
}
