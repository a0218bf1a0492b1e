// Calls on packed positions, where a negative result is a status. The batches loop over these and
// the C API forwards to them, so the two cannot disagree.
#pragma once

#include <array>
#include <cstdint>

#include <tictactoe/computer.hpp>

#include "inlining.hpp"
#include "solver/table.hpp"

namespace tictactoe::packed {

using solution::Facts;
using Layout = detail::Sides;

// code() gives the integer that stands for a value in C.
constexpr std::int32_t code(Position position) noexcept {
    return position.packed();
}

constexpr std::int32_t code(Cell cell) noexcept {
    return cell.index();
}

constexpr std::int32_t code(CellSet cells) noexcept {
    return static_cast<std::int32_t>(cells.bits());
}

// A small number, or an enum whose values are the pinned numbers.
template <typename Number>
constexpr std::int32_t code(Number number) noexcept {
    return static_cast<std::int32_t>(number);
}

template <typename T>
constexpr std::int32_t code(Result<T> result) noexcept {
    return result ? code(*result) : code(result.status());
}

// What the query says of the position, unless the position is refused.
template <typename Query>
constexpr std::int32_t ask(std::int32_t packed, Query query) {
    const auto position = Position::fromPacked(packed);
    return position ? code(query(*position)) : code(position.status());
}

// The same for a query of a position and a cell.
template <typename Query>
constexpr std::int32_t ask(std::int32_t packed, std::int32_t index, Query query) {
    return ask(packed, [&](Position position) {
        const auto cell = Cell::fromIndex(index);
        return cell ? code(query(position, *cell)) : code(cell.status());
    });
}

// Checking a position by the rules costs more than the rest of a call, so the most frequent calls
// look the answer up.
inline Facts factsOf(std::int32_t packed) noexcept {
    const auto bits = static_cast<std::uint32_t>(packed);
    return Layout::isWellFormed(bits) ? solution::tables.facts[solution::factsIndex(bits)]
                                      : Facts{};
}

// The bit at which the mover's cells start, in a valid position.
constexpr unsigned moverShift(std::int32_t packed) noexcept {
    return static_cast<std::uint32_t>(packed) / Layout::turnBit * Layout::fieldWidth;
}

// The mover's cells and then the opponent's, in a valid position.
constexpr std::array<CellSet, 2> sidesOf(std::int32_t packed) noexcept {
    const auto bits = static_cast<std::uint32_t>(packed);
    return {CellSet::fromBits(bits >> moverShift(packed)),
            CellSet::fromBits(bits >> (Layout::fieldWidth - moverShift(packed)))};
}

// When the table refuses a position or a move, these ask the rules for the reason.
TTT_NOINLINE inline std::int32_t playByTheRules(std::int32_t packed, std::int32_t index) noexcept {
    return ask(packed, index, [](Position position, Cell cell) { return position.play(cell); });
}

TTT_NOINLINE inline std::int32_t checkByTheRules(std::int32_t packed) noexcept {
    return code(Position::fromPacked(packed).status());
}

inline std::int32_t check(std::int32_t packed) noexcept {
    return factsOf(packed) ? TTT_OK : checkByTheRules(packed);
}

inline std::int32_t play(std::int32_t packed, std::int32_t index) noexcept {
    const auto cell = Cell::fromIndex(index);
    const bool legal = cell && factsOf(packed).legalMoves().contains(*cell);
    if (!legal) return playByTheRules(packed, index);
    return (packed | 1 << index << moverShift(packed)) ^ std::int32_t{Layout::turnBit};
}

inline std::int32_t outcome(std::int32_t packed) noexcept {
    const Facts facts = factsOf(packed);
    return facts ? code(facts.outcome()) : checkByTheRules(packed);
}

constexpr bool isSymmetry(Symmetry symmetry) noexcept {
    return symmetry >= symmetries.front() && symmetry <= symmetries.back();
}

constexpr std::int32_t transform(std::int32_t packed, Symmetry symmetry) noexcept {
    return ask(packed, [&](Position position) {
        return isSymmetry(symmetry) ? code(position.transformed(symmetry)) : TTT_OUT_OF_RANGE;
    });
}

// A field of the move's evaluation.
template <typename Field>
std::int32_t askOfMove(std::int32_t packed, std::int32_t index, Field Evaluation::*field) noexcept {
    return ask(packed, index, [&](Position position, Cell move) {
        const auto evaluation = evaluate(position, move);
        return evaluation ? code((*evaluation).*field) : code(evaluation.status());
    });
}

inline std::int32_t chooseMove(std::int32_t packed, Level level, std::uint32_t seed) noexcept {
    return ask(packed, [&](Position position) { return chooseMove(position, level, seed); });
}

}  // namespace tictactoe::packed
