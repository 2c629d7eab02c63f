# shellcheck shell=bash
# Bash completion for gainsay. Commands and flags come from the program's own --help.

_gainsay() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices='' choice
  if ((COMP_CWORD == 1)) || [[ $word == -* ]]; then
    local -a asked=(--help)
    ((COMP_CWORD == 1)) || asked=("$command" --help)
    choices=$("$program" "${asked[@]}" 2>/dev/null |
      sed -nE '/^(Options|Subcommands):/,/^$/s/^  ([^ ]+).*/\1/p' | tr , '\n')
  elif [[ $previous == --format ]]; then
    choices=$("$program" "$command" --help 2>/dev/null |
      sed -nE 's/^  --format [A-Z]+ +//p' | sed -E 's/, | or /\n/g')
  elif [[ $previous == --solver ]]; then
    choices=$'fast\nplain'
  fi
  # With no choices, the shell offers files.
  COMPREPLY=()
  while read -r choice; do
    if [[ -n $choice && $choice == "$word"* ]]; then COMPREPLY+=("$choice"); fi
  done <<<"$choices"
}

complete -o default -F _gainsay gainsay
