import tracemalloc

import numpy as np
import pytest

from tictactoe import Level, Position, RefusedError, Symmetry, batch, transform_cell


@pytest.fixture(scope="module")
def everything():
    integers = np.arange(2**19, dtype=np.int32)
    return integers[batch.outcomes(integers) >= 0]


def test_batches_agree_with_single_calls(everything):
    assert len(everything) == 10956
    seeds = np.random.default_rng(0).integers(2**32, size=len(everything))
    cells = batch.choose_moves(everything, Level.MEDIUM, seeds)
    played = everything.copy()
    statuses = batch.play(played, cells)
    outcomes, planes = batch.outcomes(everything), batch.planes(everything)
    masks = batch.legal_masks(everything)
    for slot, position in enumerate(map(Position, everything)):
        board, mover = np.array(position.board), position.to_move
        assert outcomes[slot] == position.outcome
        assert np.array_equal(planes[slot], [board == mover, board == 3 - mover])
        assert tuple(np.flatnonzero(masks[slot])) == position.legal_moves
        if position.is_over:
            assert RefusedError(int(cells[slot])).reason == "game_over"
            assert (statuses[slot] < 0, played[slot]) == (True, position.packed)
        else:
            assert cells[slot] == position.choose_move(Level.MEDIUM, seeds[slot])
            assert (statuses[slot], played[slot]) == (0, position.play(cells[slot]).packed)


def test_int32_arrays_are_not_copied():
    positions, cells = np.zeros(10**6, np.int32), np.ones(10**6, np.int32)
    tracemalloc.start()
    statuses = batch.play(positions, cells)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.5 * statuses.nbytes


LAYOUTS = {
    "int64": lambda a: a.astype(np.int64),
    "uint64": lambda a: a.astype(np.uint64),
    "big-endian": lambda a: a.astype(">i4"),
    "strided": lambda a: np.repeat(a, 2, axis=1)[:, ::2],
    "fortran": np.asfortranarray,
    "unaligned": lambda a: np.frombuffer(bytearray(b"?" + a.tobytes()), a.dtype, offset=1).reshape(
        a.shape
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_other_integer_arrays_are_converted(layout):
    cells = np.arange(6, dtype=np.int32).reshape(2, 3)
    positions = layout(np.zeros_like(cells))
    assert not batch.play(positions, layout(cells)).any()
    assert positions.tolist() == [[Position().play(cell).packed for cell in row] for row in cells]
    assert np.array_equal(batch.legal_masks(positions).argmin(axis=-1), cells)
    assert batch.planes(positions).shape == (2, 3, 2, 3, 3)


def test_overlapping_arrays_are_read_before_they_change():
    array = np.zeros(3, np.int32)
    assert not batch.play(array[1:], array[:2]).any()


@pytest.mark.parametrize(
    ("cells", "error"),
    [
        (np.array([4, 2**32 + 4]), OverflowError),
        (np.array([4, 2**63], np.uint64), OverflowError),
        (np.array([4.0, 4.5]), TypeError),
        (np.array([True, False]), TypeError),
        ([4], ValueError),
    ],
)
def test_bad_cells_change_nothing(cells, error):
    positions = np.zeros(2, np.int32)
    with pytest.raises(error, match="cells"):
        batch.play(positions, cells)
    assert not positions.any()


@pytest.mark.parametrize("positions", [[0], np.zeros(1, np.int16), np.frombuffer(bytes(4), "i4")])
def test_positions_must_be_able_to_take_the_result(positions):
    with pytest.raises(TypeError, match="positions"):
        batch.play(positions, [4])


def test_other_refusals():
    with pytest.raises(RefusedError, match="mark counts"):
        batch.planes([0, 3])
    with pytest.raises(RefusedError, match="level"):
        batch.choose_moves([0], 2**32, [0])
    with pytest.raises(OverflowError, match="seeds"):
        batch.choose_moves([0], Level.EASY, [-1])
    assert batch.legal_masks([]).shape == (0, 9)


def test_masked_slots_are_left_alone_and_stay_masked():
    positions = np.ma.array([0, 0, 2**40], mask=[False, False, True])
    cells = np.ma.array([4, 4, 4], mask=[False, True, False])
    assert batch.play(positions, cells).tolist() == [0, None, None]
    assert positions.data.tolist() == [Position().play(4).packed, 0, 2**40]
    assert positions.mask.tolist() == [False, False, True]
    assert batch.outcomes(positions).tolist() == [0, 0, None]
    assert batch.choose_moves(positions, Level.EASY, cells).mask.tolist() == [False, True, True]
    assert batch.planes(positions).mask.all(axis=(1, 2, 3)).tolist() == [False, False, True]
    assert batch.legal_masks(positions)[1].tolist() == [1] * 9


def test_values_and_symmetries(everything):
    assert np.array_equal(batch.all_positions(), everything)
    values = batch.move_values(everything)
    assert np.array_equal(values >= 0, batch.legal_masks(everything))
    for position, row in zip(map(Position, everything), values, strict=True):
        assert all(row[cell] == position.evaluate(cell).value for cell in position.legal_moves)
    for symmetry in Symmetry:
        images = batch.transform(everything, symmetry)
        cells = [transform_cell(cell, symmetry) for cell in range(9)]
        assert np.array_equal(batch.move_values(images)[:, cells], values)
        assert np.array_equal(batch.transform(images, symmetry.inverse), everything)
    with pytest.raises(RefusedError, match="symmetry"):
        batch.transform([], 8)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.int64, np.float32])
def test_observations_take_a_type(everything, dtype):
    for observe, default in ((batch.planes, np.uint8), (batch.legal_masks, bool)):
        assert observe(everything).dtype == default
        assert observe(everything, dtype=dtype).dtype == dtype
        assert np.array_equal(observe(everything, dtype=dtype), observe(everything))


def test_chances():
    def best(positions):
        values = batch.move_values(positions)
        return values == values.max(axis=1, keepdims=True)

    def negative_where_illegal(positions):
        return np.where(batch.legal_masks(positions), 1, -np.inf)

    first, second = (737 / 1260, 8 / 63, 121 / 420), (121 / 420, 8 / 63, 737 / 1260)
    assert batch.chances(negative_where_illegal, Level.RANDOM) == pytest.approx(first)
    assert batch.chances(batch.legal_masks, Level.RANDOM, moves_first=False) == pytest.approx(
        second
    )
    assert batch.chances(best) == batch.chances(best, moves_first=False) == (0, 1, 0)
    assert batch.chances(batch.legal_masks).loss > batch.chances(batch.legal_masks, 3).loss


@pytest.mark.parametrize("weight", [0, -1, np.nan, np.inf])
def test_bad_policies(weight):
    with pytest.raises(RefusedError, match="weight"):
        batch.chances(lambda positions: np.full((len(positions), 9), weight))
    with pytest.raises(ValueError, match="shape"):
        batch.chances(lambda positions: np.full(9, weight))
    with pytest.raises(RefusedError, match="level"):
        batch.chances(batch.legal_masks, -1)


def test_a_mask_picks_the_legal_cells():
    positions = [Position.parse("X../.O./..X O").packed]
    assert np.arange(9)[batch.legal_masks(positions)[0]].tolist() == [1, 2, 3, 5, 6, 7]
