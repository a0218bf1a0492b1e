#!/usr/bin/env bash
# What the compilers say of programs that use the headers wrongly, or in unusual company.
set -euo pipefail
export LC_ALL=C
include=$(dirname "$(realpath "$0")")/../../include

# Compiles standard input with this command. Its first complaint must have the text given, or
# there must be none if that is empty.
expect() {
    local wanted=$1 first
    shift
    first=$("$@" -I "$include" -fsyntax-only -x c++ - 2>&1 | grep -m 1 -E 'error|warning' || true)
    if [[ -z $wanted && -n $first || $first != *"$wanted"* ]]; then
        echo "$*: expected '$wanted', but got '$first'"
        exit 1
    fi
}

expect -Wdangling clang++ -std=c++20 <<'END'
#include <tictactoe/tictactoe.hpp>
tictactoe::TranscriptReader readerOf(const char* text);
auto firstLine(const char* text) {
    const tictactoe::TranscriptEvent* event = readerOf(text).next();
    return event->line;
}
END

# A failed assert cannot be a constant, so the compiler shows whether there is one.
for misuse in 'Result<int>{Status::Ok}' '*Result<int>{Status::Occupied}' 'Cell::fromIndex(9)->row()'; do
    program="#include <tictactoe/cell.hpp>
        using namespace tictactoe;
        constexpr auto misused = $misuse;"
    expect __assert_fail g++ -std=c++20 <<<"$program"
    expect "" g++ -std=c++20 -DNDEBUG <<<"$program"
done

expect "" g++ -std=c++20 <<'END'
#include <ostream>
#include <tictactoe/tictactoe.hpp>
namespace tictactoe {
std::ostream& operator<<(std::ostream& out, Status status) { return out << message(status); }
}
END

for compiler in g++ clang++; do
    for header in tictactoe game classic json ostream; do
        expect "needs C++20" $compiler -std=c++17 <<<"#include <tictactoe/$header.hpp>"
    done
    expect "#undef Status" $compiler -std=c++20 <<'END'
#include <X11/Xlib.h>
#include <tictactoe/tictactoe.hpp>
END
    expect "" $compiler -std=c++20 <<'END'
#include <X11/Xlib.h>
#undef Status
typedef int Status;
#include <X11/Xutil.h>
#include <tictactoe/tictactoe.hpp>
END
done

for library in libc++ libstdc++; do
    expect "" clang++ -std=c++20 -stdlib=$library -Wall -Wextra -Wconversion -Wsign-conversion \
        <<<"#include <tictactoe/tictactoe.hpp>"
done

echo "The compilers say what they should."
