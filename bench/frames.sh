#!/bin/sh
# Times 1280x720 frames of a map: its first minute, and then a view with and without as many units
# again out of sight. Usage: bench/frames.sh MAP [OPTION...]. The map must be a JASS one.
set -eu
cmake --build --preset release --target bench-frames >/dev/null
frames() { build/release/bench-frames "$@"; }

printf 'The first minute: '
frames "$@" --for 60

# A footman for each unit, in the map's north-east corner.
double='eval "call GroupEnumUnitsInRect(bj_lastCreatedGroup, GetWorldBounds(), null)"
eval "call CreateNUnitsAtLoc(CountUnitsInGroup(bj_lastCreatedGroup), '"'hfoo'"', Player(0), Location(GetRectMaxX(bj_mapInitialPlayableArea), GetRectMaxY(bj_mapInitialPlayableArea)), 0)"'
for _ in 1 2 3; do
    printf 'From 30 s, against twice the units: '
    frames "$@" --do 'wait 30' --against "$double" --for 120
done
