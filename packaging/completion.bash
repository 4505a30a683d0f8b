# Completion for reprise. Its commands, options and settings are read from its own --help.
_reprise() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} rows=
    if ((COMP_CWORD == 1)); then
        rows=$("$1" --help | grep -oE '^  [a-z]+')
    elif [[ $before == --set ]]; then
        rows=$("$1" run --help | sed -n '/^Settings/,/^$/p' | grep -oE '^  [a-z0-9_]+' | sed 's/$/=/')
        compopt -o nospace 2>/dev/null
    elif [[ $word == -* ]]; then
        rows=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  -[-a-z]+')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$rows" -- "$word")
}
complete -o default -F _reprise reprise
