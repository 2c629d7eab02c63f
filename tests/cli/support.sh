# shellcheck shell=bash
# Sourced by the tests of the program, whose first argument is the program. Leaves the test in an
# empty folder, with `gainsay` on the path and the checkout in $root.
program=$(readlink -f -- "${1:?usage: $0 PROGRAM}")
# shellcheck source=ci/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../ci/common.sh"
export root=$PWD
make_scratch
mkdir "$scratch/bin" "$scratch/work"
ln -s "$program" "$scratch/bin/gainsay"
export PATH="$scratch/bin:$PATH" HOME=$scratch
cd "$scratch/work"

# expect STATUS PATTERN COMMAND...: it exits so, and prints the pattern on either stream.
expect() {
  local status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output =~ $2 ]] || fail "${*:3}: wanted exit $1 and /$2/, got exit $status and: $output"
}

# A run's JSON without what may differ between runs of the same work.
essence() { jq -S '.results | walk(if type == "object" then del(.seconds, .replay) else . end)' "$@"; }
