#compdef teenshark
# Completion for teenshark in zsh. It reads the program's own --help, so it lists what is there.
local program=${~words[1]} line name argument meaning values
local -a commands options

if [[ $words[2] == --lang ]]; then
    if ((CURRENT == 3)); then
        compadd en ko
        return
    elif ((CURRENT > 3)); then
        shift 2 words
        ((CURRENT -= 2))
    fi
fi

if ((CURRENT == 2)); then
    for line in ${(f)"$($program --lang en --help 2>/dev/null)"}; do
        if [[ $line =~ '^  ([a-z]+) +(.*)' ]]; then
            commands+=("$match[1]:$match[2]")
        fi
    done
    _describe command commands || compadd -- --help --lang --version
    return
fi

for line in ${(f)"$($program --lang en $words[2] --help 2>/dev/null)"}; do
    [[ $line =~ '^  (--[a-z-]+) ([A-Z]*) +(.*)' ]] || continue
    name=$match[1] argument=$match[2] meaning=${(q)match[3]}
    # The help of an option that takes a NAME starts with the choices: "uniform, live or long".
    if [[ $argument == NAME && $match[3] =~ '^([a-z, ]+) or ([a-z]+)' ]]; then
        values="(${match[1]//,/} $match[2])"
    elif [[ $argument == DIR ]]; then
        values='_files -/'
    else
        values=' '
    fi
    if [[ -n $argument ]]; then
        options+=("${name}=[$meaning]:${argument}:$values")
    else
        options+=("${name}[$meaning]")
    fi
done
shift words
((CURRENT--))
_arguments -S $options '--help[describe the command]' '*:file:_files'
