#!/bin/sh
# Writes the man page, most of which is the program's own --help. Usage: man-page.sh PROGRAM OUTPUT
set -eu
program=$1

as_written() {
    echo .nf
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/`/\\(ga/g' -e 's/^\./\\\&./'
    echo .fi
}

{
    cat <<END
.TH REPRISE 1 "" "$("$program" --version)"
.SH NAME
reprise \- run Warcraft III maps and mTropolis titles
.SH SYNOPSIS
.B reprise
.IR COMMAND " [" ARGUMENT ...]
.SH COMMANDS
END
    for command in $("$program" --help | grep -oE '^  [a-z]+'); do
        echo ".SS $command"
        "$program" "$command" --help | as_written
    done
    cat <<'END'
.SH EXIT STATUS
0 if all was well, 1 if the content has a fault, 2 for bad usage or a file that cannot be read.
.SH ENVIRONMENT
.TP
.B REPRISE_DATA
Folders of game data, for runs with no \-\-data.
.TP
.B REPRISE_PASSWORD
The password of serve and join.
.TP
.B NO_COLOR
Plain text on a terminal too.
.SH FILES
.TP
.I ~/.local/share/reprise
Saves, game caches and downloaded maps; below XDG_DATA_HOME if that is set.
.TP
.I /usr/share/reprise/examples
A map, a campaign and a title to try.
.TP
.I /usr/share/doc/reprise
The manual.
END
} >"$2"
