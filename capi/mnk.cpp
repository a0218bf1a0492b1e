#include <tictactoe/mnk.hpp>

#include <atomic>

#include "boundary.hpp"
#include "mnk/stoppable.hpp"

using namespace tictactoe;
using namespace tictactoe::capi;

struct ttt_mnk_game {
    mnk::Game value;
    std::atomic<bool> stopped = false;

    [[nodiscard]] mnk::Budget budget(uint64_t nodes) const {
        return mnk::Budget{nodes, [this](uint64_t /*used*/) { return stopped.load(); }};
    }
};

namespace {

// What the query says of the game, which may be NULL.
template <typename Handle, typename Query>
int32_t askGame(Handle* game, Query query) noexcept {
    return game != nullptr ? guarded([&] { return query(game->value); }) : TTT_NULL_POINTER;
}

template <typename Query>
int32_t writeCells(const ttt_mnk_game* game, int32_t* cells, size_t size, Query query) noexcept {
    if (isMissing(cells, size)) return TTT_NULL_POINTER;
    return askGame(game, [&](const mnk::Game& at) {
        const std::vector<int> found = std::invoke(query, at);
        std::copy_n(found.begin(), std::min(size, found.size()), cells);
        return found.size();
    });
}

Result<mnk::Game> startGame(int32_t rows, int32_t columns, int32_t line, int32_t misere,
                            int32_t first_player) noexcept {
    if (misere != 0 && misere != 1) return Status::BadRules;
    const auto first = playerFromNumber(first_player);
    if (!first) return first.status();
    return mnk::Game::start({rows, columns, line, misere == 1}, *first);
}

}  // namespace

int32_t ttt_mnk_check(int32_t rows, int32_t columns, int32_t line, int32_t misere,
                      int32_t first_player) {
    return code(startGame(rows, columns, line, misere, first_player).status());
}

ttt_mnk_game* ttt_mnk_game_new(int32_t rows, int32_t columns, int32_t line, int32_t misere,
                               int32_t first_player) {
    const auto game = startGame(rows, columns, line, misere, first_player);
    return game ? made([&] { return new ttt_mnk_game{*game}; }) : nullptr;
}

void ttt_mnk_game_free(ttt_mnk_game* game) {
    delete game;
}

int32_t ttt_mnk_game_rules(const ttt_mnk_game* game, int32_t* rules) {
    if (game == nullptr || rules == nullptr) return TTT_NULL_POINTER;
    const auto [rows, columns, line, misere] = game->value.rules();
    std::copy_n(std::array{rows, columns, line, code(misere)}.begin(), 4, rules);
    return TTT_OK;
}

int32_t ttt_mnk_game_play(ttt_mnk_game* game, int32_t cell) {
    return askGame(game, [&](mnk::Game& at) { return at.play(cell); });
}

int32_t ttt_mnk_game_undo(ttt_mnk_game* game) {
    return askGame(game, [](mnk::Game& at) { return at.undo(); });
}

int32_t ttt_mnk_game_outcome(const ttt_mnk_game* game) {
    return askGame(game, [](const mnk::Game& at) { return at.outcome(); });
}

int32_t ttt_mnk_game_to_move(const ttt_mnk_game* game) {
    return askGame(game, [](const mnk::Game& at) { return at.toMove(); });
}

int32_t ttt_mnk_game_holders(const ttt_mnk_game* game, int32_t* holders, size_t size) {
    return writeCells(game, holders, size, [](const mnk::Game& at) {
        std::vector<int> numbers(static_cast<size_t>(at.cellCount()));
        for (const int cell : at.moves())
            numbers[static_cast<size_t>(cell)] = number(*at.holder(cell));
        return numbers;
    });
}

int32_t ttt_mnk_game_moves(const ttt_mnk_game* game, int32_t* cells, size_t size) {
    return writeCells(game, cells, size, &mnk::Game::moves);
}

int32_t ttt_mnk_game_legal_moves(const ttt_mnk_game* game, int32_t* cells, size_t size) {
    return writeCells(game, cells, size, &mnk::Game::legalMoves);
}

int32_t ttt_mnk_game_winning_cells(const ttt_mnk_game* game, int32_t* cells, size_t size) {
    return writeCells(game, cells, size, &mnk::Game::winningCells);
}

int32_t ttt_mnk_game_cell_parse(const ttt_mnk_game* game, const char* text) {
    if (text == nullptr) return TTT_NULL_POINTER;
    return askGame(game, [&](const mnk::Game& at) { return at.parseCell(text); });
}

int32_t ttt_mnk_game_cell_text(const ttt_mnk_game* game, int32_t cell, char* buffer, size_t size) {
    return askGame(game, [&](const mnk::Game& at) {
        const auto text = at.cellName(cell);
        return text ? writeText(buffer, size, [&] { return *text; }) : code(text.status());
    });
}

int32_t ttt_mnk_game_draw(const ttt_mnk_game* game, char* buffer, size_t size) {
    if (game == nullptr) return TTT_NULL_POINTER;
    return writeText(buffer, size, [&] { return game->value.draw(); });
}

int32_t ttt_mnk_game_save(const ttt_mnk_game* game, char* buffer, size_t size) {
    if (game == nullptr) return TTT_NULL_POINTER;
    return writeText(buffer, size, [&] { return game->value.save(); });
}

int32_t ttt_mnk_game_load(ttt_mnk_game* game, const char* text) {
    if (game == nullptr || text == nullptr) return TTT_NULL_POINTER;
    const auto loaded = mnk::Game::load(text);
    if (loaded) game->value = *loaded;
    return code(loaded.status());
}

int32_t ttt_mnk_game_set_board(ttt_mnk_game* game, const int32_t* holders, size_t count,
                               int32_t to_move) {
    if (isMissing(holders, count)) return TTT_NULL_POINTER;
    return askGame(game, [&](mnk::Game& at) {
        const auto mover = playerFromNumber(to_move);
        if (!mover && to_move != 0) return mover.status();
        const auto reached = mnk::Game::fromBoard(at.rules(), {holders, count},
                                                  mover ? std::optional{*mover} : std::nullopt);
        if (reached) at = *reached;
        return reached.status();
    });
}

int32_t ttt_mnk_game_value(const ttt_mnk_game* game, uint64_t nodes) {
    int32_t move = 0;
    return ttt_mnk_game_solve(game, nodes, &move);
}

int32_t ttt_mnk_game_solve(const ttt_mnk_game* game, uint64_t nodes, int32_t* move) {
    if (move == nullptr) return TTT_NULL_POINTER;
    return askGame(game, [&](const mnk::Game& at) {
        const auto solution = mnk::solveWithin(at, game->budget(nodes));
        if (!solution) return code(solution.status());
        *move = solution->move.value_or(TTT_GAME_OVER);
        return code(solution->value);
    });
}

int32_t ttt_mnk_game_choose_move(const ttt_mnk_game* game, int32_t level, uint32_t seed) {
    return askGame(game,
                   [&](const mnk::Game& at) { return mnk::chooseMove(at, Level{level}, seed); });
}

int32_t ttt_mnk_game_search_move(const ttt_mnk_game* game, uint64_t nodes, uint32_t seed) {
    return askGame(game, [&](const mnk::Game& at) {
        return mnk::searchMove(at, nodes, seed, [&] { return game->stopped.load(); });
    });
}

int32_t ttt_mnk_game_playouts(const ttt_mnk_game* game, uint64_t games, uint32_t seed,
                              uint64_t* tally) {
    if (tally == nullptr) return TTT_NULL_POINTER;
    return askGame(game, [&](const mnk::Game& at) {
        const auto [one, two, draws] =
            mnk::playoutsWithin(at, games, seed, game->budget(UINT64_MAX));
        std::copy_n(std::array{one, two, draws}.begin(), 3, tally);
        return TTT_OK;
    });
}

int32_t ttt_mnk_game_stop(ttt_mnk_game* game, int32_t stop) {
    if (game == nullptr) return TTT_NULL_POINTER;
    if (stop != 0 && stop != 1) return TTT_OUT_OF_RANGE;
    game->stopped = stop == 1;
    return TTT_OK;
}
