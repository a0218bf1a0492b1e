#!/usr/bin/env bash
# What the compilers make of programs that use the headers wrongly, or with other libraries.
set -euo pipefail
export LC_ALL=C
here=$(dirname "$(realpath "$0")")
include=$here/../../include
scratch=$(mktemp)
trap 'rm "$scratch"' EXIT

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
for misuse in 'Result<int>{Status::Ok}' '*Result<int>{Status::Occupied}' 'Cell::fromIndex(9)->row()' \
    'Game{Player{}}' 'opponent(Player{3})' 'Board{}.cells(Player{})'; do
    program="#include <tictactoe/game.hpp>
        using namespace tictactoe;
        constexpr auto misused = $misuse;"
    expect __assert_fail g++ -std=c++20 <<<"$program"
    expect "" g++ -std=c++20 -DNDEBUG <<<"$program"
done

# Without the asserts, a call that cannot refuse takes every invalid Player for player 1. Nothing
# undefined can be a constant.
expect "" g++ -std=c++20 -DNDEBUG <<'END'
#include <tictactoe/game.hpp>
using namespace tictactoe;
constexpr bool isPlayerOne(Player player) {
    Game game{player};
    return game == Game{} && game.play(Cell{}) == Status::Ok && opponent(player) == Player::Two &&
           game.position().board().cells(player).size() == 1;
}
static_assert([] {
    for (int number = 0; number < 256; ++number) {
        if (isPlayerOne(static_cast<Player>(number)) == (number == 2)) return false;
    }
    return true;
}());
END

for call in 'play(a, a, a)' 'outcomes(a, a)' 'chooseMoves(a, {}, {}, a)' 'moveValues(a, a)' \
    'transform(a, {}, a)' 'planes(a, {})' 'legalMasks(a, {})'; do
    expect nodiscard clang++ -std=c++20 <<<"#include <tictactoe/batch.hpp>
        void ignore(std::span<int> a) { tictactoe::batch::$call; }"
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

    # A user's writer for all enums is the one that is called, so its assertion is reached.
    expect "the user's writer" $compiler -std=c++20 -DJSON_DISABLE_ENUM_SERIALIZATION=1 <<'END'
#include <nlohmann/json.hpp>
#include <tictactoe/tictactoe.hpp>
namespace tictactoe {
template <typename Json, typename Enum> requires std::is_enum_v<Enum>
void to_json(Json&, Enum) { static_assert(sizeof(Enum) == 0, "the user's writer"); }
}
nlohmann::json level = tictactoe::Level::Easy;
END

    # The compiler quotes the line that has the advice.
    complaints=$($compiler -std=c++20 -I "$include" -fsyntax-only -x c++ - 2>&1 <<'END' || true
#include <tictactoe/game.hpp>
auto position = tictactoe::Game::load("")->position();
END
    )
    grep -qF '.value().' <<<"$complaints" || { echo "No advice in: $complaints" && exit 1; }

    $compiler -std=c++20 -I "$include" "$here/with_others.cpp" -lgmock -lgtest -lgtest_main -o "$scratch"
    "$scratch" --gtest_brief=1
done

for library in libc++ libstdc++; do
    expect "" clang++ -std=c++20 -stdlib=$library -Wall -Wextra -Wconversion -Wsign-conversion \
        <<<"#include <tictactoe/tictactoe.hpp>"
done

echo "The compilers say what they should."
