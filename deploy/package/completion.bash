# Completion for teenshark in bash. It reads the program's own --help, so it lists what is there.
# shellcheck shell=bash

# Prints what may follow the words so far, or nothing if that is a file or any value.
_teenshark_choices() {
    local program=$1 command=$2 previous=$3 current=$4
    if [[ -z $command && $previous != --lang ]]; then
        "$program" --lang en --help | sed -nE 's/^  ([a-z]+) .*/\1/p'
        echo --help --lang --version
    elif [[ $current == -* ]]; then
        "$program" --lang en "$command" --help | sed -nE 's/^  (--[a-z-]+).*/\1/p'
        echo --help
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        # The help of an option that takes a NAME starts with the choices: "uniform, live or long".
        "$program" --lang en "${command:-solve}" --help |
            sed -nE "s/^  $previous NAME +([a-z, ]+) or ([a-z]+).*/\1 \2/p" | tr -d ,
    fi
}

_teenshark() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command='' i
    for ((i = 1; i < COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == -- ]]; then
            return # the rest is the user's own command
        fi
        if [[ -z $command && ${COMP_WORDS[i]} != -* && ${COMP_WORDS[i - 1]} != --lang ]]; then
            command=${COMP_WORDS[i]}
        fi
    done
    local choices
    choices=$(_teenshark_choices "$program" "$command" "$previous" "$current" 2>/dev/null)
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

complete -o default -F _teenshark teenshark
