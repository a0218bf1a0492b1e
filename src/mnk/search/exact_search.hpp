// Alpha-beta to the end of the game, with beta always one above alpha, so that each search answers
// yes or no. It finds draws as well as wins.
#pragma once

#include "mnk/budget.hpp"
#include "outlook.hpp"

namespace tictactoe::mnk {

// What a search has proved for the side to move, and a move that keeps it.
struct Proof {
    Value value;
    Index move;
};

class ExactSearch {
public:
    // A generator, if there is one, varies which move is found.
    ExactSearch(const Game& game, Budget& budget, Random* random);

    // Gives nothing if the budget runs out. Another call goes on from what the table remembers.
    std::optional<Proof> run();

    // Call this after run() has proved a draw. It picks the drawing move that is most likely to win
    // if the other side goes wrong, or gives nothing if the budget runs out.
    std::optional<Index> mostPromisingDraw();

private:
    // Values here are as signOf() gives them.
    struct Bounds {
        std::int16_t lower = -1;
        std::int16_t upper = 1;
    };
    struct Node {
        Key key;
        Bounds bounds;
        Moves moves;
    };

    std::optional<int> search(int alpha, unsigned ply);
    std::optional<int> settleOrList(Node& node, int alpha, bool isRoot);
    int remember(Node& node, int alpha, int value, bool isRoot);
    void play(Index move) noexcept;
    void undo(Index move) noexcept;

    SearchBoard board_;
    CanonicalKey key_;
    TranspositionTable<Bounds, 1 << 21> table_;  // Up to 32 MB.
    PerPly<Node> nodes_;
    Budget& budget_;
    Random* random_;
    std::optional<Aim> rootAim_;
    Index rootMove_ = 0;
};

}  // namespace tictactoe::mnk
