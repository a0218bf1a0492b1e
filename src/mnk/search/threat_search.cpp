#include "threat_search.hpp"

#include "inlining.hpp"
#include "tuning.hpp"

namespace tictactoe::mnk {
namespace {

constexpr std::uint32_t infinity = 1U << 30;
constexpr unsigned quietMovesTried = 6;

}  // namespace

ThreatSearch::ThreatSearch(const Game& game, Budget& budget, Random* random)
    : board_{game, tunedWeights(game.rules().line)}, key_{game}, budget_{budget}, random_{random} {
    assert(!game.rules().misere);
}

ThreatSearch::Verdict ThreatSearch::run(Side attacker, unsigned quietMoves) {
    attacker_ = attacker;
    const auto [proof, disproof] = search({infinity, infinity}, quietMoves, 0);
    if (proof != 0 && disproof != 0) return Verdict::GaveUp;
    return (proof == 0) == (attacker == 0) ? Verdict::Wins : Verdict::FindsNoWin;
}

// Works on a position until one of its numbers reaches its limit, or the budget runs out.
ThreatSearch::Numbers ThreatSearch::search(Numbers limits, unsigned quietMoves, unsigned ply) {
    if (!budget_.spend()) return {1, 1};
    Node& node = expand(quietMoves, ply);
    while (Child* child = chooseChild(node, limits, ply == 0)) {
        key_.toggle(board_.mover(), child->move);
        board_.play(child->move);
        child->numbers = search(node.childLimits, node.quietMovesLeft, ply + 1);
        board_.undo(child->move);
        key_.toggle(board_.mover(), child->move);
    }
    table_.store(node.key, node.numbers);
    return node.numbers;
}

// Lists the position's children. A position that is settled gets its numbers and no children.
TTT_NOINLINE ThreatSearch::Node& ThreatSearch::expand(unsigned quietMoves, unsigned ply) {
    Node& node = nodes_[ply];
    node.key = keyWith(quietMoves);
    node.quietMovesLeft = quietMoves;
    node.children.clear();
    if (const auto settled = listMoves(node.quietMovesLeft, ply)) {
        node.numbers = *settled;
        return node;
    }
    // A child that is new to the table looks easier the heavier its cell is.
    for (const Index move : moves_) {
        key_.toggle(board_.mover(), move);
        const std::uint32_t guess = board_.mover() == attacker_ ? 1 + node.children.size() / 2 : 1;
        node.children.push({move, table_.probe(keyWith(node.quietMovesLeft), {1, guess})});
        key_.toggle(board_.mover(), move);
    }
    return node;
}

// Updates the node's numbers, and gives the child to work on next, or null if it is time to return.
TTT_NOINLINE ThreatSearch::Child* ThreatSearch::chooseChild(Node& node, Numbers limits,
                                                            bool isRoot) {
    if (node.children.empty()) return nullptr;

    // The mover needs one child in which the other side fails, and fails if all succeed.
    Child* best = node.children.begin();
    std::uint32_t secondBest = infinity;
    std::uint64_t sum = 0;
    for (Child& child : node.children) {
        sum += child.numbers.proof;
        if (&child == best) continue;
        secondBest = std::min(secondBest, std::max(child.numbers.disproof, best->numbers.disproof));
        if (child.numbers.disproof < best->numbers.disproof) best = &child;
    }
    const std::uint32_t proof = best->numbers.disproof;
    const auto disproof =
        proof == 0 ? infinity
                   : static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, infinity - 1));
    node.numbers = {proof, disproof};
    if (isRoot && proof != infinity) rootMove_ = best->move;
    if (proof >= limits.proof || disproof >= limits.disproof || budget_.ranOut()) return nullptr;

    // Letting the best child go a quarter past the second best saves much switching.
    node.childLimits = {limits.disproof - disproof + best->numbers.proof,
                        std::min(limits.proof, secondBest + secondBest / 4 + 1)};
    return best;
}

// Fills moves_, or gives the numbers of a position that is settled without them.
std::optional<ThreatSearch::Numbers> ThreatSearch::listMoves(unsigned& quietMoves, unsigned ply) {
    constexpr Numbers success{0, infinity};
    constexpr Numbers failure{infinity, 0};
    const bool attacking = board_.mover() == attacker_;
    const Outlook outlook = outlookOf(board_, moves_);
    if (!outlook.value && moves_.empty()) {
        if (attacking) {
            listAttacks(quietMoves > 0);
        } else if (quietMoves > 0) {
            // Only now is it known that the attacker's last move forced nothing, and so was quiet.
            --quietMoves;
            listUsefulMoves(board_, moves_);
        }
    }
    if (moves_.empty()) return attacking ? failure : success;
    sortByWeight(board_, moves_, neutral, ply == 0 ? random_ : nullptr);
    if (ply == 0) rootMove_ = moves_[0];
    if (outlook.value) return outlook.value == Value::Win ? success : failure;
    return std::nullopt;
}

// The fours, and the cells that could prepare a fork by being in two windows that lack three marks.
void ThreatSearch::listAttacks(bool mayBeQuiet) {
    if (mayBeQuiet) {
        listUsefulMoves(board_, moves_);
        sortByWeight(board_, moves_);
        moves_.truncate(quietMovesTried);
    }
    std::array<std::uint8_t, maxCells> windows{};
    for (const Window window : board_.windows()) {
        const unsigned lacking = board_.emptyCount(window);
        if (lacking > 3 || !board_.isOpen(window, attacker_)) continue;
        board_.forEachEmptyCell(window, [&](Index cell) {
            if ((++windows[cell] >= 2 || lacking == 2) && !moves_.contains(cell)) moves_.push(cell);
        });
    }
}

// The same position is another question for another attacker or allowance.
Key ThreatSearch::keyWith(unsigned quietMoves) const noexcept {
    const unsigned question = 2 * quietMoves + attacker_;
    constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15;  // Any odd number with mixed bits.
    const Key questionKey{question * scatter, question};
    return key_.value() ^ questionKey;
}

}  // namespace tictactoe::mnk
