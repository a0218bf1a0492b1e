#include <tictactoe/tactics.hpp>

#include <tictactoe/solver.hpp>

#include "text/words.hpp"
#include "threats.hpp"

namespace tictactoe {
namespace {

// Such as "blocks and threatens to win". It is empty for a quiet move.
std::string deedsOf(Position position, Cell move) {
    const Tactics does = *tactics(position, move);
    if (does.wins) return "makes three in a row";
    std::string deeds = does.blocks ? "blocks" : "";
    if (does.blocks && does.threatens) deeds += " and ";
    if (does.threatens) deeds += does.forks ? "forks (two threats at once)" : "threatens to win";
    return deeds;
}

// What the winner does next.
std::string describeReply(Position position, Notation notation) {
    const Cell reply = *hintMoves(position).begin();
    const std::string deeds = deedsOf(position, reply);
    const Tactics does = *tactics(position, reply);
    std::string text = letterOf(position.toMove()) + (" replies at " + toString(reply, notation));
    if (!deeds.empty()) text += ", which " + deeds;
    return does.wins || does.forks ? text : text + ", and can force a win";
}

}  // namespace

Result<Tactics> tactics(Position position, Cell move) noexcept {
    const auto next = position.play(move);
    if (!next) return next.status();
    const int threats = winningMoves(*next, position.toMove()).size();
    return Tactics{next->winner().has_value(), blockingMoves(position).contains(move), threats >= 1,
                   threats >= 2};
}

CellSet hintMoves(Position position) noexcept {
    return preferring(blockingMoves(position), bestMoves(position));
}

Result<std::string> explain(Position position, Cell move, Notation notation) {
    const auto next = position.play(move);
    if (!next) return next.status();
    const std::string mover(1, letterOf(position.toMove()));
    const std::string opening = mover + " at " + toString(move, notation) + ' ';
    const std::string deeds = deedsOf(position, move);
    const auto saying = [&](const char* ifQuiet, const std::string& rest) {
        return opening + (deeds.empty() ? ifQuiet : deeds) + rest + '.';
    };

    if (next->winner()) return saying("", " and wins");
    if (next->isOver()) return saying("takes the last cell", ", and the game is a draw");
    const Value value = evaluate(position, move)->value;
    if (value == Value::Win) return saying("sets a trap", ", and " + mover + " can force a win");
    if (value == Value::Draw) return saying("is safe", ", and best play ends in a draw");
    return saying("loses",
                  (deeds.empty() ? ": " : ", but loses: ") + describeReply(*next, notation));
}

}  // namespace tictactoe
