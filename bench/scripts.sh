#!/bin/sh
# Times each JASS program in bench/scripts beside its twin in Lua, and prints ratios of CPU time.
# Usage: bench/scripts.sh [REPRISE [PEER...]]. The defaults are the release build and lua5.4.
set -eu
folder=$(dirname "$0")/scripts
reprise=${1:-build/release/reprise}
[ $# -gt 1 ] && shift || set -- lua5.4
output=$(mktemp)
trap 'rm -f "$output"' EXIT

# The least CPU time of three runs, in seconds. What the command printed is left in $output.
seconds() {
    for _ in 1 2 3; do
        ("$@" >"$output" && times) | tail -n 1
    done | awk -F '[ms ]+' '{ t = ($1 + $3) * 60 + $2 + $4; if (NR == 1 || t < least) least = t } END { print least }'
}

for program in "$folder"/*.j; do
    theirs=$(seconds "$@" "${program%.j}.lua")
    answer=$(cat "$output")
    ours=$(seconds "$reprise" run "$program" --for 0 --set op_limit=0)
    grep -q " $answer\$" "$output" || { echo "$program does not print $answer" >&2; exit 1; }
    echo "$(basename "$program" .j) $ours $theirs" |
        awk -v peer="$*" '{ printf "%-10s %.2f s, %s %.2f s, ratio %.2f\n", $1, $2, peer, $3, $2 / $3 }'
done
