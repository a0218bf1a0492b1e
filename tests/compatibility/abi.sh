#!/usr/bin/env bash
# Compares the C header and the shared library given with the baseline, capi/abi.txt.
# In the difference, a line with - is a broken promise. A line with + is a new promise: add it.
set -euo pipefail
export LC_ALL=C
library=$1
root=$(dirname "$(realpath "$0")")/../..

preprocess() {
    "${CC:-cc}" -std=c99 -E -P "$@" -I "$root/include" "$root/include/tictactoe/tictactoe.h"
}

constants() {
    preprocess -dM | sed -nE 's/^#define (TTT_\w+) \(?(-?[0-9]+)\)? *$/constant \1 \2/p'
}

# One a line, without the parameters' names.
prototypes() {
    preprocess | tr '\n;' ' \n' | tr -s ' ' | grep -E 'ttt_\w+\(' |
        sed -E 's/^ ?/function /; s/\( /(/; s/ \w+([,)])/\1/g'
}

# C++ callers are promised source compatibility, so those symbols are listed by name alone.
exports() {
    nm --dynamic --defined-only --demangle "$library" | cut -d ' ' -f 3- |
        sed -E 's/(\[abi:\w+\])?\(.*//; s/^/export /'
}

soname() {
    objdump -p "$library" | awk '$1 == "SONAME" { print "soname", $2 }'
}

{ constants; prototypes; exports; soname; } | sort -u | diff -u "$root/capi/abi.txt" -
