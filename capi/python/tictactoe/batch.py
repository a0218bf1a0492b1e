"""Many packed positions at once, in numpy arrays of any shape.

Contiguous int32 arrays (uint32 for seeds) are used as they are, and other integer arrays are
converted. Where a result has a slot for each position, a refused slot holds its negative status
and spoils no other; RefusedError(status) explains it. A slot that is masked in any
argument is left alone, and masked in the result. The calls release the GIL.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._library import check, int32, lib, unlocked
from ._position import Position
from ._values import Level, Symmetry

__all__ = [
    "Chances",
    "all_positions",
    "chances",
    "choose_moves",
    "legal_masks",
    "move_values",
    "outcomes",
    "planes",
    "play",
    "transform",
]


_WORST_OPPONENT = -1


class Chances(NamedTuple):
    """How likely each end is, for the policy."""

    win: float
    draw: float
    loss: float


def all_positions() -> NDArray[np.int32]:
    """All 10,956 positions that play can reach, in ascending order."""
    positions = np.empty(check(lib.ttt_batch_all_positions(None, 0)), np.int32)
    check(lib.ttt_batch_all_positions(positions.ctypes.data, positions.size))
    return positions


def chances(
    policy: Callable[[NDArray[np.int32]], ArrayLike],
    opponent: Level | None = None,
    *,
    moves_first: bool = True,
) -> Chances:
    """The exact chances of a policy that plays as player 1, over the whole game tree.

    The policy is called once, with the positions in which it may have to move, and returns (n, 9)
    weights. It plays a legal cell in proportion to its weight; other cells are ignored. Without a
    level, the opponent is the one that makes it lose most often, and then win least.
    """
    level = _WORST_OPPONENT if opponent is None else _checked(opponent)
    positions = all_positions()
    free = legal_masks(positions).sum(axis=1)
    player_one_moves = positions < Position.start(2).packed
    turns = player_one_moves & (free > 0) & (free % 2 == bool(moves_first))

    answer = policy(positions[turns])
    rows = np.asarray(np.ma.filled(answer, 0) if _is_masked(answer) else answer)
    if rows.shape != (turns.sum(), 9):
        raise ValueError(f"the policy gave the shape {rows.shape}, not ({turns.sum()}, 9)")
    weights, ends = np.zeros((len(positions), 9)), np.empty(3)
    weights[turns] = rows.astype(np.float64, casting="same_kind")
    first = 1 if moves_first else 2
    check(
        unlocked.ttt_batch_chances(
            weights.ctypes.data, weights.size, level, first, ends.ctypes.data
        )
    )
    return Chances(*ends.tolist())


def play(positions: NDArray[np.integer[Any]], cells: ArrayLike) -> NDArray[np.int32]:
    """Plays a cell in each position, in place. Returns 0 for each move made, or its status."""
    if not isinstance(positions, np.ndarray) or not positions.flags.writeable:
        raise TypeError("positions must be a writable numpy array")
    packed = _integers(positions, np.int32, "positions")
    if positions.itemsize < packed.itemsize:
        raise TypeError(f"positions of {positions.dtype} are too narrow to hold the results")
    moves = _integers(cells, np.int32, "cells", packed.shape)
    mask = _mask(positions, cells)
    if mask is not None:
        moves = np.where(mask, np.int32(-1), moves)
    elif np.may_share_memory(packed, moves):
        moves = moves.copy()
    statuses = np.empty_like(packed)
    unlocked.ttt_batch_play(
        packed.ctypes.data, moves.ctypes.data, statuses.ctypes.data, packed.size
    )
    if packed is not positions:
        np.copyto(
            np.ma.getdata(positions) if mask is not None else positions,
            packed,
            "unsafe",
            statuses == 0,
        )
    return _masked(statuses, mask)


def outcomes(positions: ArrayLike) -> NDArray[np.int32]:
    """Each position's Outcome, or its status."""
    packed = _integers(positions, np.int32, "positions")
    results = np.empty_like(packed)
    unlocked.ttt_batch_outcomes(packed.ctypes.data, results.ctypes.data, packed.size)
    return _masked(results, _mask(positions))


def choose_moves(positions: ArrayLike, level: Level, seeds: ArrayLike) -> NDArray[np.int32]:
    """The computer's cell for each position and its 32-bit seed, or a status."""
    packed = _integers(positions, np.int32, "positions")
    chance = _integers(seeds, np.uint32, "seeds", packed.shape)
    cells = np.empty_like(packed)
    unlocked.ttt_batch_choose_moves(
        packed.ctypes.data, _checked(level), chance.ctypes.data, cells.ctypes.data, packed.size
    )
    return _masked(cells, _mask(positions, seeds))


def move_values(positions: ArrayLike) -> NDArray[np.int32]:
    """Shape (n, 9): each cell's Value for the player to move, or a status if it is illegal."""
    packed = _integers(positions, np.int32, "positions")
    values = np.empty((*packed.shape, 9), np.int32)
    unlocked.ttt_batch_move_values(packed.ctypes.data, values.ctypes.data, packed.size)
    return _masked(values, _mask(positions))


def transform(positions: ArrayLike, symmetry: Symmetry) -> NDArray[np.int32]:
    """Each position turned or flipped, or its status."""
    check(lib.ttt_symmetry_inverse(int32(symmetry)))  # A bad symmetry concerns the whole batch.
    packed = _integers(positions, np.int32, "positions")
    images = np.empty_like(packed)
    unlocked.ttt_batch_transform(
        packed.ctypes.data, int32(symmetry), images.ctypes.data, packed.size
    )
    return _masked(images, _mask(positions))


def planes(positions: ArrayLike, dtype: DTypeLike = np.uint8) -> NDArray[Any]:
    """Shape (n, 2, 3, 3): the mover's cells, then the opponent's. A bad position raises."""
    return _observe(unlocked.ttt_batch_planes, positions, (2, 3, 3), dtype)


def legal_masks(positions: ArrayLike, dtype: DTypeLike = bool) -> NDArray[Any]:
    """Shape (n, 9): true for each legal move. A bad position raises."""
    return _observe(unlocked.ttt_batch_legal_masks, positions, (9,), dtype)


def _observe(
    function: Callable[[int, int, int], int],
    positions: ArrayLike,
    shape: tuple[int, ...],
    dtype: DTypeLike,
) -> NDArray[Any]:
    packed = _integers(positions, np.int32, "positions")
    # The library writes bytes of 0 and 1, which every numeric type of that size reads alike.
    result = np.empty(packed.shape + shape, dtype if np.dtype(dtype).char in "?bB" else np.uint8)
    check(function(packed.ctypes.data, result.ctypes.data, packed.size))
    return _masked(result.astype(dtype, copy=False), _mask(positions))


def _checked(level: Level) -> int:
    """Raises for a bad level, since that concerns the whole batch."""
    check(lib.ttt_position_choose_move(0, int32(level), 0))
    return int32(level)


def _mask(*arguments: Any) -> NDArray[np.bool_] | None:
    """The slots that are masked in any argument, or None if none is a masked array."""
    masks = [np.ma.getmaskarray(array) for array in arguments if _is_masked(array)]
    return np.asarray(np.any(masks, axis=0)) if masks else None


def _is_masked(values: ArrayLike) -> bool:
    # The first test spares plain arrays the import of numpy.ma.
    return type(values) is not np.ndarray and np.ma.isMaskedArray(values)


def _masked(result: NDArray[Any], mask: NDArray[np.bool_] | None) -> NDArray[Any]:
    if mask is None:
        return result
    slots = mask.reshape(mask.shape + (1,) * (result.ndim - mask.ndim))
    return np.ma.MaskedArray(result, np.broadcast_to(slots, result.shape).copy())


def _integers(
    values: ArrayLike, dtype: type[np.integer[Any]], name: str, shape: tuple[int, ...] | None = None
) -> NDArray[Any]:
    """The values as C reads them: contiguous, aligned, and of this type without wrapping."""
    array = np.asarray(np.ma.filled(values, 0) if _is_masked(values) else values)
    if shape is not None and array.shape != shape:
        raise ValueError(f"{name} has the shape {array.shape}, but positions has {shape}")
    if array.size > 0 and array.dtype != dtype:
        if array.dtype.kind not in "iu":
            raise TypeError(f"{name} must be an array of integers, not of {array.dtype}")
        limits = np.iinfo(dtype)
        if int(array.min()) < limits.min or int(array.max()) > limits.max:
            raise OverflowError(f"{name} must be from {limits.min} to {limits.max}")
    return np.require(array, dtype, ["C_CONTIGUOUS", "ALIGNED"])
