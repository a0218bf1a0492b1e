// ttt-file-runner beside `wc -l`, on 130 MB of random games with 2% of the lines refused.
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include <benchmark/benchmark.h>

#include <tictactoe/tictactoe.hpp>

using namespace tictactoe;

namespace {

constexpr std::int64_t fileSize = 130'000'000;

std::string randomGame(Random& random, const std::string& lineBreak) {
    std::string text;
    Position position{random.below(2) == 0 ? Player::One : Player::Two};
    while (!position.isOver()) {
        const Cell cell = *chooseMove(position, Level::Random, random.next());
        const std::string player = 'P' + std::to_string(number(position.toMove())) + ": ";
        const std::string move = player + toString(cell, Notation::LetterDigit) + lineBreak;
        text += move;
        // A game has 8.6 lines, so one extra for every 43 moves makes 2%.
        if (random.below(43) == 0) text += random.below(2) == 0 ? move : player + "C3" + lineBreak;
        position = *position.play(cell);
    }
    return text + "0000000000" + lineBreak;
}

// A file of games that lasts until the program ends.
class Games {
public:
    explicit Games(const std::string& lineBreak)
        : path_{std::filesystem::temp_directory_path() / "ttt-benchmark-XXXXXX"} {
        close(mkstemp(path_.data()));
        std::ofstream file{path_, std::ios::binary};
        file.exceptions(std::ios::failbit | std::ios::badbit);
        Random random{1};
        for (std::int64_t size = 0; size < fileSize;) {
            const std::string game = randomGame(random, lineBreak);
            file << game;
            size += std::ssize(game);
        }
    }
    ~Games() { unlink(path_.c_str()); }

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

void file(benchmark::State& state, const std::string& program) {
    static const Games lf{"\n"};
    static const Games crlf{"\r\n"};
    const std::string& path = (state.range(0) == 0 ? lf : crlf).path();
    const std::string command = program + " '" + path + "' >/dev/null";
    for ([[maybe_unused]] const auto iteration : state) {
        if (std::system(command.c_str()) != 0) state.SkipWithError("the command failed");
    }
    state.SetBytesProcessed(state.iterations() * fileSize);
}

void forBothLineBreaks(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("crlf")->DenseRange(0, 1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK_CAPTURE(file, wc, "wc -l")->Apply(forBothLineBreaks);
BENCHMARK_CAPTURE(file, runner, "'" RUNNER "' --quiet -o /dev/null")->Apply(forBothLineBreaks);
