#!/bin/sh
# Fails if a file of src/ includes a header that tests/layers.txt does not allow it.
grep -rn '^#include "' src | awk '
function layer_of(path) {
    while (sub(/\/[^\/]*$/, "", path)) if (path in uses) return path
    return ""
}
function reaches(from, to,    names, count, i) {
    if (from == to || to == "base") return 1
    count = split(uses[from], names, " ")
    for (i = 1; i <= count; i++) if (reaches(names[i], to)) return 1
    return 0
}
FNR == NR { if (split($0, row, ":") == 2 && !/^#/) uses[row[1]] = row[2]; next }
{
    split($0, place, ":"); split($0, quoted, "\"")
    from = layer_of(substr(place[1], 5)); to = layer_of(quoted[2])
    if (!((from, to) in allowed)) allowed[from, to] = from != "" && to != "" && reaches(from, to)
    if (!allowed[from, to]) {
        printf "%s:%s: error: %s may not include %s\n", place[1], place[2], from, quoted[2]
        failed = 1
    }
    checked++
}
END { exit failed || !checked }' tests/layers.txt -
