#include <tictactoe/policy.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace tictactoe {
namespace {

// Nine weights for a position's cells.
using Row = std::array<double, 9>;

// Sums that are equal on paper differ by rounding, which must not settle a tie.
bool isWorse(Chances first, Chances second) noexcept {
    const bool tie = std::abs(first.loss - second.loss) <= 1e-13 * second.loss;
    return tie ? first.win < second.win : first.loss > second.loss;
}

class Grader {
public:
    Grader(std::span<const double> weights, std::optional<Level> opponent)
        : weights_{weights}, opponent_{opponent} {}

    Result<Chances> grade(Position start) {
        const Chances result = from(start);
        if (status_ != Status::Ok) return status_;
        return result;
    }

private:
    Chances from(Position position) {
        if (const auto winner = position.winner()) {
            return winner == Player::One ? Chances{1, 0, 0} : Chances{0, 0, 1};
        }
        if (position.isOver()) return {0, 1, 0};

        const std::size_t index = indexOf(position);
        std::optional<Chances>& known = known_[index];
        if (!known) {
            known = position.toMove() == Player::One ? mix(position, policyAt(position, index))
                                                     : reply(position);
        }
        return *known;
    }

    Chances reply(Position position) {
        if (opponent_) {
            Row even{};
            for (const Cell cell : *candidateMoves(position, *opponent_)) at(even, cell) = 1;
            return mix(position, even);
        }
        std::optional<Chances> worst;
        for (const Cell cell : position.legalMoves()) {
            const Chances next = from(*position.play(cell));
            if (!worst || isWorse(next, *worst)) worst = next;
        }
        return worst.value_or(Chances{});
    }

    // Averages the chances after each move, by the moves' weights. Moves of weight zero are
    // followed too, so that a bad row is refused even if the policy would never reach its position.
    Chances mix(Position position, Row row) {
        Chances sum;
        double total = 0;
        for (const Cell cell : position.legalMoves()) {
            const Chances next = from(*position.play(cell));
            const double weight = at(row, cell);
            sum = {sum.win + weight * next.win, sum.draw + weight * next.draw,
                   sum.loss + weight * next.loss};
            total += weight;
        }
        return {sum.win / total, sum.draw / total, sum.loss / total};
    }

    // Scaled so that the greatest is 1, and no sum can overflow.
    Row policyAt(Position position, std::size_t index) {
        Row row{};
        for (const Cell cell : position.legalMoves()) {
            const double weight = weights_[9 * index + static_cast<std::size_t>(cell.index())];
            if (!std::isfinite(weight) || weight < 0) status_ = Status::BadWeights;
            at(row, cell) = weight;
        }
        const double greatest = *std::max_element(row.begin(), row.end());
        if (greatest == 0) status_ = Status::BadWeights;
        for (double& weight : row) weight = status_ == Status::Ok ? weight / greatest : 1;
        return row;
    }

    [[nodiscard]] std::size_t indexOf(Position position) const {
        const auto isBefore = [](Position first, Position second) {
            return first.packed() < second.packed();
        };
        return static_cast<std::size_t>(
            std::lower_bound(all_.begin(), all_.end(), position, isBefore) - all_.begin());
    }

    static double& at(Row& row, Cell cell) { return row[static_cast<std::size_t>(cell.index())]; }

    std::span<const double> weights_;
    std::optional<Level> opponent_;
    std::vector<Position> all_ = allPositions();
    std::vector<std::optional<Chances>> known_{all_.size()};
    Status status_ = Status::Ok;
};

}  // namespace

std::vector<Position> allPositions() {
    std::vector<Position> positions;
    for (std::int32_t packed = 0; packed < std::int32_t{detail::Sides::packedLimit}; ++packed) {
        if (const auto position = Position::fromPacked(packed)) positions.push_back(*position);
    }
    assert(positions.size() == TTT_POSITION_COUNT);
    return positions;
}

Result<Chances> chances(std::span<const double> weights, std::optional<Level> opponent,
                        Player first) {
    if (weights.size() != std::size_t{9} * TTT_POSITION_COUNT) return Status::LengthMismatch;
    if (opponent && !candidateMoves(Position{}, *opponent)) return Status::BadLevel;
    if (!detail::isValid(first)) return Status::BadPlayer;
    return Grader{weights, opponent}.grade(Position{first});
}

}  // namespace tictactoe
