// The tuned numbers. They were tuned together by SPSA, in games of self-play on 15x15 with five in
// a row, so judge a change to any of them by a match. The windows' weights also order the solver's
// threat search and guide the easy and medium levels. The rest are the heuristic search's alone.
#pragma once

#include "board.hpp"

namespace tictactoe::mnk {

namespace tuned {

// An open window's weight, by the marks that it lacks, and when it is empty.
inline constexpr int lacksOne = 400;
inline constexpr int lacksTwo = 297;
inline constexpr int lacksThree = 133;
inline constexpr int lacksFour = 47;
inline constexpr int emptyWindow = 1;  // Never 0: a cell without weight counts as dead.

// The evaluation.
inline constexpr int weightFloor = 60;        // A cell counts only for its weight above this.
inline constexpr int evaluationShare = 33;    // What the other side's weights count for.
inline constexpr int evaluationRange = 4096;  // The score of an overwhelming lead.
inline constexpr int evaluationDamping = 3'532'800;  // It shrinks a lead on a nearly empty board.
inline constexpr int tempo = 24;                     // The score for having the move.

// The order of moves.
inline constexpr int orderShare = 40;  // What the other side's weights count for.
inline constexpr int killerBonus = 230;
inline constexpr int mostHistoryBonus = 640;
// Each cut-off raises a move's history bonus by a share of the gap to mostHistoryBonus. The deeper
// the search below it was, the larger that share is, up to this.
inline constexpr int mostHistoryShare = 16;

// How many moves are tried.
inline constexpr int candidateShare = 13;  // A move needs this share of the heaviest cell's weight.
inline constexpr int movesAtRoot = 27;
inline constexpr int baseWidth = 121;   // The width when no depth is left: about seven moves.
inline constexpr int widthPerPly = 25;  // What each ply of depth adds to it.
inline constexpr int extraMovesWhileLosing = 14;

// Depths.
inline constexpr int defenceCost = 6;        // What an answer to a threatened fork uses up.
inline constexpr int defenceReduction = 33;  // How much more it is reduced, unless it comes first.
inline constexpr int defenceHorizon = 32;    // How far past the horizon such threats are answered.
inline constexpr int reductionShare = 51;    // A late move loses this share of ln(rank) ln(plies).

inline constexpr int foursAtHorizon = 9;  // The most fours that are followed in a row.

}  // namespace tuned

inline WindowWeights tunedWeights(int line) noexcept {
    using namespace tuned;
    const std::array last{0, lacksOne, lacksTwo, lacksThree, lacksFour};
    WindowWeights weights{};
    for (int lacking = 1; lacking <= line; ++lacking) {
        // Where a line is longer than five, the weight rises evenly with the first marks.
        const auto index = static_cast<unsigned>(lacking);
        weights[index] = static_cast<std::int16_t>(
            lacking <= 4 ? last[index]
                         : emptyWindow + (lacksFour - emptyWindow) * (line - lacking) / (line - 4));
    }
    return weights;
}

}  // namespace tictactoe::mnk
