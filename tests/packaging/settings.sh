#!/usr/bin/env bash
# Builds the library with the compilers and settings that its users choose. Each build must give
# the same answers, and export only the public names.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# Builds the shared library into $libraries with a compiler, a build type and any flags.
check_build() {
    echo "the library: $*"
    local binary
    binary=$(mktemp -d "$scratch/build-XXXXXX")
    libraries=$binary/lib
    build "$root" "$binary" -DCMAKE_CXX_COMPILER="$1" -DCMAKE_BUILD_TYPE="$2" -DCMAKE_CXX_FLAGS="${3:-}" \
        -DTICTACTOE_BUILD_EXAMPLES=OFF -DTICTACTOE_BUILD_TESTS=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    run cc "$root/tests/capi/arguments.c" >/dev/null
    run cc -pthread "$root/tests/platforms/stack.c"
    run cc "$root/tests/platforms/fingerprint.c" | diff - "$root/tests/platforms/fingerprint.txt"
    [[ ${3:-} == *libc++* ]] || "$root/tests/compatibility/abi.sh" "$libraries/libtictactoe.so"
}

# Compiles a program with this command, and runs it against the last library built. It gets only
# as much stack as a thread has under musl.
run() {
    "$@" -I "$root/include" -L "$libraries" -ltictactoe -o "$scratch/program"
    (cd "$root" && ulimit -s 128 && LD_LIBRARY_PATH=$libraries "$scratch/program")
}

check_avx2() {
    [ "$(objdump -d "$libraries/libtictactoe.so" | grep -c 'vpsrlw.*ymm')" -gt 10 ]
}

check_build g++ RelWithDebInfo -fno-exceptions
check_avx2
check_build clang++ Release -stdlib=libc++
check_avx2
check_build clang++ Debug
check_build g++ Debug

cat >"$scratch/hidden.cpp" <<'END'
#include <cstdio>
#pragma GCC visibility push(hidden)
#include <tictactoe/tictactoe.h>
#include <tictactoe/tictactoe.hpp>
#pragma GCC visibility pop
int main() {
    auto game = tictactoe::Game::load(".X./.O./OXX O").value();
    if (game.play(*bestMoves(game.position()).begin()) != tictactoe::Status::Ok) return 1;
    std::printf("%d\n", ttt_position_outcome(game.position().packed()));
}
END
for compiler in g++ clang++; do
    check_answer run $compiler -std=c++20 "$scratch/hidden.cpp"
done
