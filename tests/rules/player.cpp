// Every call that can refuse does so for each invalid Player. The rules are inline, so this file is
// a program of its own, which is built once with the asserts and once without.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

#include <tictactoe/mnk.hpp>
#include <tictactoe/tictactoe.hpp>

using namespace tictactoe;

namespace {

bool isRefusedIn(Position position, Player player) {
    bool isRefused = Position::fromBoard(position.board(), player).status() == Status::BadPlayer;
    for (const Cell cell : CellSet::all()) {
        Game game{position};
        isRefused = isRefused && game.play(player, cell) == Status::BadPlayer &&
                    game == Game{position} &&
                    position.board().with(player, cell).status() == Status::BadPlayer;
    }
    return isRefused;
}

}  // namespace

int main() {
    const std::vector<Position> positions = allPositions();
    const std::vector<double> weights(9 * positions.size(), 1);
    const std::array<std::int32_t, 9> holders{};
    int failures = 0;
    for (int byte = 0; byte < 256; ++byte) {
        const auto player = static_cast<Player>(byte);
        const auto expect = [&](bool isRefused, const char* call) {
            if (isRefused == (byte != 1 && byte != 2)) return;
            std::cerr << call << " is wrong for Player{" << byte << "}\n";
            ++failures;
        };
        const auto isBad = [](const auto& result) { return result.status() == Status::BadPlayer; };
        expect(isBad(chances(weights, Level::Random, player)), "chances");
        expect(isBad(mnk::Game::start({}, player)), "mnk::Game::start");
        expect(isBad(mnk::Game::fromBoard({}, holders, player)), "mnk::Game::fromBoard");
        for (const Position position : positions) expect(isRefusedIn(position, player), "a rule");
    }
    return failures == 0 ? 0 : 1;
}
