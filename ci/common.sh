# shellcheck shell=bash
# Sourced by the scripts here: stop at the first error, and work from the top of the checkout.
set -euo pipefail
CDPATH='' cd -P -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.."

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# Makes $scratch, a folder outside the checkout that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# Copies of the checkout share compiled objects, where there is ccache.
if command -v ccache >/dev/null; then
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
fi
