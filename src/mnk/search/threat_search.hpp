// Proves forced wins, by depth-first proof-number search (df-pn).
//
// The attacker tries only threats, and a few quiet moves if it is allowed some. The defender tries
// every move that could save it. So a win that is found is certain, and a failure proves nothing.
#pragma once

#include "mnk/budget.hpp"
#include "outlook.hpp"

namespace tictactoe::mnk {

class ThreatSearch {
public:
    enum class Verdict { Wins, FindsNoWin, GaveUp };

    // The game must not be misère. A generator, if there is one, varies which move is found.
    ThreatSearch(const Game& game, Budget& budget, Random* random);

    // `quietMoves` is how many of the attacker's moves may threaten nothing. After giving up,
    // another call goes on from what the table remembers.
    Verdict run(Side attacker, unsigned quietMoves);

    // After a win: a winning move if the attacker is to move, and otherwise a stubborn defence.
    [[nodiscard]] Index move() const noexcept { return rootMove_; }

private:
    // The least number of leaves that must be settled for the side to move to get its way (the
    // proof number), or to be denied it (the disproof number).
    struct Numbers {
        std::uint32_t proof;
        std::uint32_t disproof;
    };
    struct Child {
        Index move;
        Numbers numbers;
    };
    struct Node {
        Key key;
        unsigned quietMovesLeft;
        Numbers numbers;
        Numbers childLimits;  // For the child that was chosen last.
        FixedVector<Child, maxCells> children;
    };

    Numbers search(Numbers limits, unsigned quietMoves, unsigned ply);
    Node& expand(unsigned quietMoves, unsigned ply);
    Child* chooseChild(Node& node, Numbers limits, bool isRoot);
    std::optional<Numbers> listMoves(unsigned& quietMoves, unsigned ply);
    void listAttacks(bool mayBeQuiet);
    [[nodiscard]] Key keyWith(unsigned quietMoves) const noexcept;

    SearchBoard board_;
    CanonicalKey key_;
    TranspositionTable<Numbers, 1 << 19> table_;  // Up to 12 MB.
    PerPly<Node> nodes_;
    Moves moves_;
    Budget& budget_;
    Random* random_;
    Side attacker_ = 0;
    Index rootMove_ = 0;
};

}  // namespace tictactoe::mnk
