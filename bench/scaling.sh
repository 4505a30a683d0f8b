#!/bin/sh
# How time grows with ten times the units, timers, triggers and title elements, and with twelve
# seats; and memory over a simulated hour. Usage: bench/scaling.sh [PROGRAM]. It needs GNU time.
set -eu
reprise=$(realpath "${1:-build/release/reprise}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# map COUNT FUNCTIONS STATEMENTS: main runs the statements COUNT times, with i counting.
map() {
    cat >map.j <<END
globals
    integer n = 0
    real signal = 0
endglobals
$2
function main takes nothing returns nothing
    local integer i = 0
    local unit u
    local trigger t
    loop
        exitwhen i == $1
        $3
        set i = i + 1
    endloop
endfunction
END
    file=map.j
}

tick='function Tick takes nothing returns nothing
    set n = n + 1
endfunction'

# patrol COUNT REACH: footmen who patrol between random points, at most REACH from the middle.
patrol() {
    point="GetRandomReal(-$2, $2), GetRandomReal(-$2, $2)"
    map "$1" "" "set u = CreateUnit(Player(0), 'hfoo', $point, 0)
        call IssuePointOrder(u, \"patrol\", $point)"
}

# The field grows with their number.
units() {
    patrol "$1" "$(echo "$1" | awk '{ printf "%d", 87 * sqrt($1) }')"
}

# It does not, so each also meets ten times as many others.
crowding() {
    patrol "$1" 3900
}

timers() {
    map "$1" "$tick" 'call TimerStart(CreateTimer(), GetRandomReal(0.02, 0.1), true, function Tick)'
}

triggers() {
    map "$1" "$tick" 'set t = CreateTrigger()
        call TriggerRegisterTimerEvent(t, GetRandomReal(0.05, 0.2), true)
        call TriggerAddAction(t, function Tick)'
}

elements() {
    seq "$1" | awk 'BEGIN { print "title \"Many\" {\nscene \"All\" {" } END { print "}\n}" } {
        printf "graphic \"E%d\" at %d, %d size 4, 4 {\n", $1, $1 % 100 * 6, $1 / 100 * 6
        print "timer when scene_started after 0.1 repeats send \"Tick\"\ninteger n"
        print "script when \"Tick\" { set n to n + 1; set position.x to position.x + 1 - n mod 2 * 2 }\n}"
    }' >many.title
    "$reprise" build many.title -o many.mpl >/dev/null
    file=many.mpl
}

# spent FORMAT RUNS WORD...: what GNU time's FORMAT adds up to, for so many runs together.
spent() {
    format=$1
    shift
    env time -f "$format" -o measured \
        sh -c 'runs=$1; shift; for _ in $(seq "$runs"); do "$0" run "$@"; done' "$reprise" "$@" >/dev/null
    awk '{ print $1 + $2 }' measured
}

# compare LABEL FORMAT SMALL LARGE: each of the last two is the words of a run. The machine's pace
# drifts, and a short run could fall within one quick spell, so each of five rounds sets ten small
# runs against the large one that follows them.
compare() {
    for _ in 1 2 3 4 5; do
        echo "$(spent "$2" 10 $3) $(spent "$2" 1 $4)" | awk '{ print 10 * $2 / $1, $2 }'
    done | sort -n | awk -v label="$1" '{ ratio[NR] = $1; time[NR] = $2 } END {
        printf "%s in %.2f s: %.1f times (%.1f to %.1f)\n", label, time[3], ratio[3], ratio[1], ratio[5]
    }'
}

# grows WHAT COUNT SECONDS
grows() {
    "$1" "$2"
    mv "$file" "few-$file"
    "$1" $(($2 * 10))
    compare "$(printf '%-9s %d' "$1" $(($2 * 10)))" '%U %S' "few-$file --for $3" "$file --for $3"
}

grows units 200 300
grows crowding 200 300
grows timers 1000 200
grows triggers 1000 200
grows elements 200 100

crowding 200
compare 'seats     12' %e 'map.j --for 300' 'map.j --for 300 --players 0,1,2,3,4,5,6,7,8,9,10,11'

map 20 'function Churn takes nothing returns nothing
    local location at = Location(n, 0)
    local group g = CreateGroup()
    local string text = "line " + I2S(n) + R2S(GetLocationX(at))
    set n = n + 1
    call RemoveLocation(at)
    call DestroyGroup(g)
    set at = null
    set g = null
endfunction' 'call TimerStart(CreateTimer(), 0.03, true, function Churn)'
echo "memory    $(spent %M 1 map.j --for 360) KB after six minutes, $(spent %M 1 map.j --for 3600) KB after an hour"
