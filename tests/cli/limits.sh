#!/usr/bin/env bash
# Limits and signals end a run cleanly, even inside one huge position. The timeouts only catch a
# hang; ci/bench measures how quickly it ends.
# shellcheck source=tests/cli/support.sh
source "$(dirname -- "$0")/support.sh"

# within MEGABYTES STATUS PATTERN COMMAND...: as `expect`, and its peak memory is no larger.
within() {
  expect "$2" "$3" timeout 60 env time -q -o peak -f %M "${@:4}"
  (($(<peak) <= $1 * 1024)) || fail "${*:4}: used $(<peak) KiB, over $1 MiB"
}

within 200 3 undecided gainsay eval 'value(dawson(200))' --memory 200M --time 5s
within 100 3 'memory' gainsay eval 'len(reachable(dawson(9, 9)))' --memory 100M
within 100 3 'memory' gainsay eval 'value(dawson(9, 9))' --memory 100M --solver plain
within 100 3 'too many moves' gainsay eval 'misere(octal("0.7777777777777777", 900000))' --memory 100M

echo 'claim huge for n in [3, 200] check is_nimber(dawson(n))' >huge.claim
expect 3 'time limit' timeout 60 gainsay check huge.claim --time 0.5s
for signal in INT TERM; do
  expect 130 undecided timeout --preserve-status -k 60 -s "$signal" 1 gainsay check huge.claim
done

# Dropping the tables costs time, and changes no count.
echo 'census c solver plain for s in positions(push) up to 11 by size(s) count right: value(s) == room(s)' >rooms.claim
within 40 0 '' gainsay check rooms.claim --memory 40M -o tight.json
gainsay check rooms.claim -o roomy.json
cmp <(essence tight.json) <(essence roomy.json)

# A sweep's memory does not grow with its cases.
within 40 0 holds gainsay check - <<<'claim c for a in 1..4000 for b in 1..4000 check a + b == b + a'

# Input past a stated limit is refused at once.
refused() { within 300 2 "$@"; }
head -c 20000000 /dev/zero | tr '\0' ' ' >large.claim
refused limit gainsay check large.claim
refused limit gainsay check /dev/zero
refused 'nest' gainsay eval "$(printf '(%.0s' {1..50000})"
refused 'nest|deep' gainsay eval "game(\"$(printf '{%.0s' {1..50000})\")"
refused 'deep|limit' gainsay check - <<<'def f(n) = f(n + 1) + 1 claim c check f(0) > 0'
refused 'bits|digits' gainsay eval 'pow(10, pow(10, 15))'
refused 'limit|at most' gainsay eval 'len(repeat("L", 99999999999))'
refused 'limit|at most' gainsay eval 'len(sorted(1..99999999999))'
refused 'limit|at most' gainsay eval 'dawson(99999999999)'
refused 'limit|at most' gainsay eval 'push(repeat("L", 999999))'
refused 'from 0 to' gainsay eval 'domineering(99999, 99999)'
