/* What players and the host of a dedicated server see. */
#include "app/network/lab.h"
#include "base/hash.h"
#include "base/text.h"
#include "files/disk.h"

#include <signal.h>

/* A line for each player in turn, a private answer to each chat, and Escape ends the line. */
static const char *write_story(const char *path) {
    const char *functions = FUNCTION(
        "Speak",
        "set n = n + 1\n"
        "if GetLocalPlayer() == Player(n - n / 2 * 2) then\n"
        "call SetCinematicScene('hfoo', PLAYER_COLOR_RED, \"Scout\", \"Line \" + I2S(n), 2.5, 2)\n"
        "endif")
        FUNCTION("Whisper", "call DisplayTextToPlayer(GetTriggerPlayer(), 0, 0, \"secret \" + "
                            "I2S(GetRandomInt(0, 999)))")
            FUNCTION("Skip", "call EndCinematicScene()");
    const char *body =
        "local trigger chat = CreateTrigger()\n"
        "local trigger skip = CreateTrigger()\n"
        "call TriggerRegisterPlayerChatEvent(chat, Player(0), \"\", false)\n"
        "call TriggerRegisterPlayerChatEvent(chat, Player(1), \"\", false)\n"
        "call TriggerAddAction(chat, function Whisper)\n"
        "call TriggerRegisterPlayerEvent(skip, Player(1), EVENT_PLAYER_END_CINEMATIC)\n"
        "call TriggerAddAction(skip, function Skip)\n"
        "call TimerStart(CreateTimer(), 1.5, true, function Speak)\n"
        "call Say(\"welcome\")";
    return write_script_to(path, "integer n = 0", functions, body);
}

/* Bytes that do not compress. */
static void write_noise(const char *path, size_t size) {
    uint8_t *noise = arena_new(test_arena(), size, 1);
    for (size_t i = 0; i < size; i++) {
        noise[i] = (uint8_t)hash_mix(i, 0);
    }
    write_bytes(path, noise, size);
}

static void check_story_through(int loss_percent, Time delay) {
    write_story("story/war3map.j");
    write_noise("story/art.bin", 100000);
    Process *server = SERVER("story", "--players", "0,1", "--speed", "30", "--for", "30");
    Relay *relay = relay_start(server, loss_percent, delay);
    Process *first = CLIENT(relay_address(relay), "--seat", "0", "--do",
                            "wait 2.05; chat 0 \"a b\"; wait 5; state", "--for", "99");
    Process *second = CLIENT(relay_address(relay), "--seat", "1", "--do",
                             "wait 2.05; chat 1 c; wait 1.2; esc 1", "--for", "99");
    const Outcome *run = TRACE(
        "story", "--players", "0,1", "--do",
        "wait 2.05; chat 0 \"a b\"; chat 1 c; wait 1.2; esc 1; wait 3.8; state 0; wait 22.95");
    const Outcome *clients[] = {process_await(first), process_await(second)};
    assert_string_equal(process_await(server)->out, run->out);
    relay_stop(relay);
    for (int player = 0; player < 2; player++) {
        if (clients[player]->status != 0) {
            fail_msg("client %d gave status %d: %s", player, clients[player]->status,
                     clients[player]->err);
        }
        assert_contains(clients[player]->out, "secret");
        assert_string_equal(events_of(clients[player], player), events_of(run, player));
        assert_string_equal(events_of(clients[player], 1 - player), "");
    }
}

TEST(each_clients_transcript_is_its_seats_in_a_run) {
    check_story_through(0, 0);
}

TEST(loss_delay_and_reordering_change_no_transcript) {
    check_story_through(10, 60 * TIME_MILLISECOND);
}

TEST(a_closing_server_waits_for_a_client_whose_last_packets_were_lost) {
    Process *server = SERVER(write_story("story.j"));
    Relay *relay = relay_start(server, 0, 0);
    Process *client = CLIENT(relay_address(relay));
    await_text(client->out, "welcome");
    relay_mute_server(relay, 5 * TIME_SECOND / 2);
    assert_int_equal(process_signal(server, SIGTERM)->status, 0);
    const Outcome *outcome = process_await(client);
    relay_stop(relay);
    assert_lacks(outcome->err, "the connection was lost");
    assert_int_equal(outcome->status, 0);
}

TEST(client_killed_in_mid_line_rejoins_and_finds_the_line) {
    const char *map = write_script("", "",
                                   "call ShowInterface(false, 0)\n"
                                   "call SetCinematicScene('hfoo', PLAYER_COLOR_RED, \"Scout\", "
                                   "\"Hold the gate.\", 900, 900)");
    Process *server = SERVER(map);
    Process *first = CLIENT(server->address);
    await_text(first->out, "Hold the gate.");
    process_signal(first, SIGKILL);
    const Outcome *second = process_await(CLIENT(server->address, "--do", "hud"));
    assert_string_equal(fields(second, "transmission", "t text mode"),
                        "0 Hold the gate. cinematic\n");
    assert_contains(fields(second, "hud", "frames"), "Hold the gate.");
    assert_contains(process_signal(server, SIGTERM)->err,
                    "it fell silent, and another client took the seat");
}

TEST(seat_of_a_live_client_cannot_be_taken) {
    Process *server = SERVER(write_story("story.j"));
    Process *holder = CLIENT(server->address);
    await_text(holder->out, "welcome");
    assert_contains(process_await(CLIENT(server->address, "--seat", "0"))->err,
                    "that seat is taken");
    assert_contains(process_await(CLIENT(server->address, "--seat", "5"))->err,
                    "no seat for player 5");
    assert_int_equal(process_signal(server, SIGTERM)->status, 0);
    assert_int_equal(with_summary(process_await(holder))->status, 0);
}

TEST(password_admits_only_those_who_know_it) {
    Process *server = SERVER(write_story("story.j"), "--password", "swordfish");
    const Outcome *stranger = process_await(CLIENT(server->address));
    assert_int_equal(stranger->status, 2);
    assert_contains(stranger->err, "the password is wrong");
    assert_contains(
        process_await(CLIENT(server->address, "--password", "swordfish", "--for", "0"))->out,
        "welcome");
    assert_contains(with_summary(process_signal(server, SIGTERM))->err,
                    "was not admitted: the password is wrong");
}

TEST(client_commands_only_its_own_player) {
    Process *server = SERVER(write_story("story.j"), "--players", "0,1", "--start");
    const Outcome *client =
        process_await(CLIENT(server->address, "--seat", "1", "--do", "state 0; chat 1 after"));
    assert_contains(client->err, "this client commands player 1 and no other");
    assert_lacks(client->out, "welcome");
    assert_contains(process_await(CLIENT(server->address, "--do", "save ./x"))->err,
                    "only the server can save");
    assert_lacks(process_signal(server, SIGTERM)->out, "after");
}

TEST(headless_client_waits_for_what_it_expects) {
    Process *server = SERVER(write_story("story.j"), "--speed", "10");
    const Outcome *client = process_await(CLIENT(server->address, "--do",
                                                 "wait 1; expect line \"Line 2\" within 9\n"
                                                 "chat 0 a; expect line secret within 9\n"
                                                 "expect state mode game"));
    assert_int_equal(client->status, 0);
    process_signal(server, SIGTERM);
}

TEST(client_learns_nothing_that_its_fog_hides_and_runs_no_script) {
    const char *body = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)\n"
                       "set spy = CreateUnit(Player(1), 'ogru', 3000, 3000, 0)";
    Process *server = SERVER(write_script("unit spy", "", body), "--fill", "--start");
    assert_contains(process_await(CLIENT(server->address, "--do", "select 0 hfoo; state"))->out,
                    "\"selection\":[\"hfoo\"]");
    const char *const words[] = {"ogru", "spy", "\"CreateUnit(Player(0), 'Hpal', 0, 0, 0)\"",
                                 "Hpal"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_contains(
            process_await(CLIENT(server->address, "--do", format("select 0 %s", words[i])))->err,
            "is neither the type of a living unit");
    }
    process_signal(server, SIGTERM);
}

TEST(each_seat_reads_the_locale_that_its_client_asked_for) {
    write_text("map/war3map.wts", "STRING 1\n{\nSpies\n}\n");
    write_text("map/_Locales/deDE.w3mod/war3map.wts", "STRING 1\n{\nSpione\n}\n");
    write_script_to("map/war3map.j", "", "",
                    "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"TRIGSTR_1\")");
    Process *server = SERVER("map", "--players", "0,1", "--speed", "0", "--for", "1");
    Process *english = CLIENT(server->address, "--seat", "0");
    Process *german = CLIENT(server->address, "--seat", "1", "--locale", "deDE");
    assert_string_equal(fields(process_await(english), "text", "text"), "Spies\n");
    assert_string_equal(fields(process_await(german), "text", "text"), "Spione\n");
    process_await(server);
}

static const char *join_briefly(const Process *server, const char *option, const char *value) {
    return process_await(CLIENT(server->address, "--for", "0", option, value))->err;
}

TEST(map_is_downloaded_only_when_no_true_copy_is_at_hand) {
    write_story("story/war3map.j");
    write_noise("story/art.bin", 2000000);
    Process *server = SERVER("story", "--start");
    assert_contains(join_briefly(server, "--max-download", "1"), "more than --max-download allows");
    assert_lacks(join_briefly(server, "--map", "story"), "downloading");
    assert_contains(join_briefly(server, "--map", write_story("other.j")),
                    "downloading story (1.9 MB)");
    assert_lacks(join_briefly(server, "--seat", "0"), "downloading");
    TextArray versions = {0};
    disk_list("user/downloads", test_arena(), &versions, NULL);
    write_text(format("user/downloads/%s/story", versions.items[0]), "damaged");
    ARRAY_FREE(&versions);
    assert_contains(join_briefly(server, "--seat", "0"), "downloading");
    process_signal(server, SIGTERM);
}

TEST(load_and_level_change_rebind_the_client) {
    const char *first = write_script_to("first.j", "", FUNCTION("Later", "call Say(\"later\")"),
                                        "call Say(\"first\")\ncall At(1, function Later)");
    write_script_to("second.j", "", "", "call Say(\"second\")");
    Process *server =
        SERVER(first, "--speed", "4", "--do", "save ./s; wait 2; load ./s; wait 0.9; map second.j");
    const Outcome *client =
        process_await(CLIENT(server->address, "--do", "wait 1.5; hud; wait 1.2; hud; wait 8; hud"));
    const char *huds[3] = {fields(client, "hud", "frames")};
    for (int i = 1; i < 3; i++) {
        huds[i] = strchr(huds[i - 1], '\n') + 1;
    }
    assert_contains(huds[0], "later");
    assert_contains(huds[1], "first");
    assert_lacks(huds[1], "later");
    assert_contains(huds[2], "second");
    assert_lacks(huds[2], "first");
    assert_contains(client->err, "downloading second.j");
    process_signal(server, SIGTERM);
}

TEST(frozen_client_does_not_stall_the_others) {
    Process *server = SERVER(write_story("story.j"), "--players", "0,1", "--speed", "100");
    Process *frozen = CLIENT(server->address, "--seat", "0");
    Process *lively = CLIENT(server->address, "--seat", "1", "--for", "150");
    await_text(frozen->out, "welcome");
    kill(frozen->id, SIGSTOP);
    assert_contains(process_await(lively)->out, "Line 99");
    kill(frozen->id, SIGCONT);
    await_text(frozen->out, "Line 100");
    process_signal(server, SIGTERM);
    assert_int_equal(process_await(frozen)->status, 0);
}

static uint64_t bytes_a_second(const char *functions, const char *main_body) {
    Process *server = SERVER(write_script("", functions, main_body));
    Relay *relay = relay_start(server, 0, 0);
    Process *client = CLIENT(relay_address(relay), "--do", "wait 1; state; wait 99");
    await_text(client->out, "\"state\"");
    uint64_t before = relay_bytes_to_clients(relay);
    Time start = time_on_wall();
    pause_for(2 * TIME_SECOND);
    uint64_t rate =
        (relay_bytes_to_clients(relay) - before) * TIME_SECOND / (uint64_t)(time_on_wall() - start);
    process_signal(server, SIGTERM);
    process_await(client);
    relay_stop(relay);
    return rate;
}

#define ARMY(order)                                                                                \
    "local integer i = 0\nlocal unit u\nloop\nexitwhen i == 200\n"                                 \
    "set u = CreateUnit(Player(0), 'hfoo', (i - i / 20 * 20) * 80 - 800, i / 20 * 80 - 800, "      \
    "90)\n" order "set i = i + 1\nendloop"

TEST(client_gets_under_1_kb_a_second_when_nothing_moves) {
    assert_in_range(bytes_a_second("", ARMY("")), 1, 999);
}

TEST(client_gets_under_30_kb_a_second_with_200_units_moving) {
    assert_in_range(
        bytes_a_second(
            "", ARMY("call IssuePointOrder(u, \"move\", GetUnitX(u) + 900, GetUnitY(u) + 2500)\n")),
        1000, 29999);
}

/* The two command lines of OpenRealm's notes, word for word. */
TEST(console_style_lines_run_a_map_inside_the_data_folder) {
    write_story("story/war3map.j");
    disk_make_folders("data/Warcraft III/Maps/FrozenThrone", NULL);
    disk_make_folders("data/Warcraft III/Maps/Campaign", NULL);
    REPRISE("build", "story", "-o", "data/Warcraft III/Maps/FrozenThrone/(2)BanditRidge.w3x");
    REPRISE("build", "story", "-o", "data/Warcraft III/Maps/Campaign/Human02.w3m");
    const Outcome *melee =
        REPRISE("-data", "data/Warcraft III", "-tft", "+dedicated", "1", "+set", "com_fast_forward",
                "1", "+map", "Maps/FrozenThrone/(2)BanditRidge.w3x", "+com_frame_limit", "2000");
    assert_int_equal(melee->status, 0);
    assert_contains(melee->out, "at 00:03:20.000");
    const Outcome *campaign =
        PROGRAM("env", "DISPLAY=", "WAYLAND_DISPLAY=", "XDG_DATA_HOME=",
                format("HOME=%s", disk_absolute(test_arena(), ".")), build_path("reprise"), "-data",
                "data/Warcraft III", "-roc", "+map", "Maps/Campaign/Human02.w3m", "+wait", "+save",
                "quick", "+wait", "+load", "quick", "+screenshot", "20", "+com_frame_limit", "80");
    assert_int_equal(campaign->status, 0);
    assert_contains(read_text("screenshot-0001.png"), "PNG");
}
