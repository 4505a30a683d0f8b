#!/bin/sh
# A dedicated server on loopback: twelve clients for ten simulated minutes, then bytes a second.
# Usage: bench/network.sh [PROGRAM]. It takes about two minutes, and fails if a transcript differs
# from the same seat's in `reprise run` or a rate is over its limit.
set -eu

reprise=$(realpath "${1:-build/release/reprise}")
work=$(mktemp -d)
started=
trap 'kill $started 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"

# serve NAME WORD...: starts a server and sets $server and $address.
serve() {
    name=$1
    shift
    : >"$name.log"
    "$reprise" serve "$@" --listen 127.0.0.1:0 --trace "$name.trace" >/dev/null 2>"$name.log" &
    server=$!
    started="$started $server"
    await "$name.log" "listening on"
    address=$(sed -n 's/.*listening on \([^ ]*\) .*/\1/p' "$name.log")
}

# join NAME WORD...: starts a client and sets $client.
join() {
    name=$1
    shift
    : >"$name.trace"
    "$reprise" join "$address" --headless --user-dir user --trace - "$@" >"$name.trace" 2>"$name.log" &
    client=$!
    started="$started $client"
}

# await FILE TEXT
await() {
    for _ in $(seq 600); do
        grep -qF "$2" "$1" && return
        sleep 0.1
    done
    echo "$1 never said \"$2\"" >&2
    exit 1
}

cat >story.j <<'END'
globals
    integer line = 0
endglobals
function Speak takes nothing returns nothing
    local player listener = Player(GetRandomInt(0, 11))
    set line = line + 1
    call IssuePointOrder(CreateUnit(listener, 'hfoo', GetRandomReal(-3000, 3000), -3000, 90), "attack", 0, 0)
    call DisplayTextToPlayer(listener, 0, 0, "A recruit, for your eyes only: " + I2S(line))
    call SetCinematicScene('Hpal', PLAYER_COLOR_BLUE, "Warden", "Line " + I2S(line), 2.9, 2)
endfunction
function Answer takes nothing returns nothing
    call DisplayTextToPlayer(GetTriggerPlayer(), 0, 0, "You roll " + I2S(GetRandomInt(1, 100)))
endfunction
function main takes nothing returns nothing
    local trigger chat = CreateTrigger()
    local integer i = 0
    loop
        exitwhen i == 12
        call TriggerRegisterPlayerChatEvent(chat, Player(i), "-roll", true)
        set i = i + 1
    endloop
    call TriggerAddAction(chat, function Answer)
    call TimerStart(CreateTimer(), 3, true, function Speak)
endfunction
END

# Players 0 to 9 each roll every 20 seconds, a quarter of a second after one another.
# Players 10 and 11 only listen, and their clients are killed in mid-line.
seats=0,1,2,3,4,5,6,7,8,9,10,11
serve story story.j --players $seats --speed 20 --for 600
clients=
all_inputs=
for _ in $(seq 29); do
    all_inputs="$all_inputs wait 17.5;"
    for player in $(seq 0 9); do
        all_inputs="$all_inputs wait 0.25; chat $player -roll;"
    done
done
for player in $(seq 0 9); do
    inputs="wait $((1775 + 25 * player))e-2;"
    for _ in $(seq 28); do
        inputs="$inputs chat $player -roll; wait 20;"
    done
    join "seat$player" --seat "$player" --do "$inputs chat $player -roll" --for 600
    clients="$clients $client"
done
join doomed10 --seat 10
doomed=$client
join doomed11 --seat 11
await doomed11.trace '"Line 40"'
kill -KILL "$doomed" "$client"
for player in 10 11; do
    join "seat$player" --seat "$player"
    clients="$clients $client"
done
"$reprise" run story.j --players $seats --do "$all_inputs" --for 20 --trace run.trace >/dev/null
for process in $clients $server; do
    wait "$process"
done
for player in $(seq 0 11); do
    grep "\"player\":${player}[,}]" run.trace >expected
    grep -v '"summary"' "seat$player.trace" | cmp - expected
done
cmp story.trace run.trace
echo "12 clients, 600 s: every transcript equals its seat's ($(wc -l <run.trace) events)"

# rate LABEL LIMIT ORDER: 200 footmen in view for 30 s of real time, joining included.
rate() {
    cat >army.j <<END
function main takes nothing returns nothing
    local integer i = 0
    local unit u
    loop
        exitwhen i == 200
        set u = CreateUnit(Player(0), 'hfoo', (i - i / 20 * 20) * 80 - 800, i / 20 * 80 - 600, 90)
        $3
        set i = i + 1
    endloop
endfunction
END
    serve army army.j --for 30
    join watcher
    wait "$client" "$server"
    bytes=$(($(sed -n 's/.*received \([0-9]*\) bytes/\1/p' watcher.log) / 30))
    echo "$1: $bytes bytes a second (limit $2)"
    [ "$bytes" -lt "$2" ]
}
rate "Nothing moves" 1000 ""
rate "200 units moving" 30000 'call IssuePointOrder(u, "patrol", GetUnitX(u) + 300, GetUnitY(u) + 900)'
