#!/usr/bin/env bash
# Sets up a fresh machine, builds into build/, and then runs what the command names.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
    cat <<'END'
Usage: ./build.sh demo  [CMAKE_OPTION...]      build the programs and referee the sample
       ./build.sh test  [CMAKE_OPTION...]      build and run the tests
       ./build.sh bench [BENCHMARK_OPTION...]  build and run the benchmarks
       ./build.sh web   [CMAKE_OPTION...]      build the JavaScript package and the page
END
}

# What is missing, by its Debian package's name.
tools=()
libraries=()

need_tool() {
    command -v "$2" >/dev/null || tools+=("$1")
}

# Any one of the headers will do.
need_library() {
    local package=$1 header
    shift
    for header in "$@"; do
        echo "#include <$header>" | "${CXX:-c++}" -std=c++17 -E -x c++ - >/dev/null 2>&1 && return
    done
    libraries+=("$package")
}

# A package of the WebAssembly toolchain, by a file that clang must be able to find.
need_wasm() {
    [ -f "$(clang --target=wasm32-wasi "$2" 2>/dev/null)" ] || tools+=("$1")
}

install_missing() {
    local missing="${tools[*]:-} ${libraries[*]:-}" packages as_root=()
    read -ra packages <<<"$missing"
    [ ${#packages[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)

    if command -v apt-get >/dev/null && command -v "${as_root[0]:-apt-get}" >/dev/null; then
        echo "Installing with ${as_root[*]:+sudo }apt-get: ${packages[*]}"
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
        return
    fi
    echo "Please install these (Debian's names; yours may differ): ${packages[*]}" >&2
    [ ${#tools[@]} -eq 0 ] || exit 1
    echo "They are all libraries, so CMake will try to download them instead." >&2
}

configure() {
    need_tool g++ "${CXX:-c++}"
    need_tool cmake cmake
    need_tool make make
    need_library nlohmann-json3-dev nlohmann/json.hpp
    need_library libcli11-dev CLI/CLI.hpp
    need_library catch2 catch2/catch_test_macros.hpp catch2/catch.hpp
    install_missing
    cmake --preset release "$@"
}

jobs=$(getconf _NPROCESSORS_ONLN)
command=${1:-}
[ $# -eq 0 ] || shift

case $command in
demo)
    configure "$@"
    cmake --build build --parallel "$jobs" \
        --target ttt-console ttt-vs-computer ttt-file-runner ttt-analyze ttt-mnk
    echo
    build/bin/ttt-file-runner examples/file-runner/transcripts/game.txt
    cat <<END

results.jsonl now holds each game's final board:
$(sed 's/^/  /' results.jsonl)

Try these next:
  build/bin/ttt-console                       two people
  build/bin/ttt-vs-computer --level perfect   you against the computer
  build/bin/ttt-file-runner --menu            both from a menu, with dice
  build/bin/ttt-analyze 'X../.O./..X O'       the exact answer for a position
  build/bin/ttt-mnk 15x15 5 --level strong    five in a row
END
    ;;
test)
    if [ "$(uname)" = Linux ]; then  # Each of these serves a test that runs only there.
        need_tool pkg-config pkg-config
        need_tool acl setfacl
    fi
    configure "$@"
    cmake --build build --parallel "$jobs"
    ctest --preset release --parallel "$jobs"
    ;;
bench)
    need_library libbenchmark-dev benchmark/benchmark.h
    configure -DTICTACTOE_BUILD_BENCHMARKS=ON
    cmake --build build --parallel "$jobs" --target ttt-benchmarks
    build/bin/ttt-benchmarks "$@"
    ;;
web)
    need_tool cmake cmake
    need_tool make make
    need_tool clang clang
    need_tool lld wasm-ld
    need_tool llvm llvm-ar
    need_tool nodejs node
    need_tool npm npm
    need_wasm wasi-libc -print-file-name=libc.a
    need_wasm libc++-dev-wasm32 -print-file-name=libc++.a
    need_wasm libclang-rt-dev-wasm32 -print-libgcc-file-name
    install_missing
    cmake --preset wasm "$@"
    cmake --build --preset wasm --parallel "$jobs"
    npm ci --prefix capi/js --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
    node capi/js/build.mjs
    node examples/web/build.mjs
    cat <<END

To play, open this file in a browser:
  file://$PWD/build/web/index.html
To use the package, run this in your project:
  npm install '$(echo "$PWD"/build/web/tictactoe-*.tgz)'
END
    ;;
-h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
