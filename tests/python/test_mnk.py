import copy
import itertools
import pickle
import signal
import threading

import pytest

from tictactoe import Level, Outcome, RefusedError, Value, mnk


def test_a_game():
    game = mnk.Game(2, 4, 2, misere=True, first=2)
    for name in ("A0", "A3", "B1"):
        game.play(game.parse_cell(name))
    assert (game.rules, game.board) == ((2, 4, 2, True), ((2, 0, 0, 1), (0, 2, 0, 0)))
    assert (game.outcome, game.is_over, game.to_move) == (Outcome.PLAYER_ONE, True, 1)
    assert (game.moves, game.winning_cells, game.legal_moves) == ((0, 3, 5), (0, 5), ())
    assert (game.solve(), game.cell_name(7)) == ((Value.WIN, None), "B3")
    assert repr(game) == "mnk.Game.load('2x4 2 misere O A0 A3 B1')"
    assert "A  O |   |   | X" in str(game)

    for twin in (copy.copy(game), pickle.loads(pickle.dumps(game))):
        assert twin == game
        twin.undo()
        assert (twin.legal_moves, game.moves) == ((1, 2, 4, 5, 6, 7), (0, 3, 5))


def test_the_solver_and_the_computer():
    game = mnk.Game.load("9x9 3 normal X A0 I8 A1 I7")
    assert game.solve(10) == (Value.WIN, 2)
    assert game.choose_move(Level.EASY) == game.choose_move(Level.PERFECT, 1) == 2
    assert mnk.Game(5, 5, 4).solve().value == Value.DRAW


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: mnk.Game(2**32 + 3), "bad_rules"),
        (lambda: mnk.Game(first=3), "bad_player"),
        (lambda: mnk.Game().play(2**32), "bad_cell"),
        (lambda: mnk.Game().undo(), "nothing_to_undo"),
        (lambda: mnk.Game().choose_move(4), "bad_level"),
        (lambda: mnk.Game.load("3x3"), "bad_game_text"),
        (lambda: mnk.Game(15, 15, 5).solve(100), "unsolved"),
    ],
)
def test_refusals(call, reason):
    with pytest.raises(RefusedError) as caught:
        call()
    assert caught.value.reason == reason


def test_a_game_from_a_board():
    game = mnk.Game(2, 4, 3, misere=True)
    game.set_board([[1, 0, 0, 2], [0, 0, 0, 0]], to_move=2)
    assert game.save() == "2x4 3 misere O A3 A0"
    with pytest.raises(RefusedError, match="mark counts"):
        game.set_board([[1, 1, 0, 0], [0, 0, 0, 0]])
    with pytest.raises(ValueError, match="2 rows of 4"):
        game.set_board([[0, 0]] * 4)
    assert game.moves == (3, 0)


@pytest.mark.parametrize("amount", [10, 10_000], ids=["at once", "in a thread"])
def test_searches_and_playouts(amount):
    assert mnk.Game.load("9x9 5 normal X A0 I8 A1 I7 A2 I6 A3").search_move(amount) == 4
    assert mnk.Game(1, 3, 1, first=2).playouts(amount) == (0, amount, 0)
    assert mnk.Game(9, 9, 5).playouts(amount, 1) == mnk.Game(9, 9, 5).playouts(amount, seed=1)


@pytest.mark.parametrize("method", ["solve", "search_move", "playouts"])
def test_ctrl_c_stops_long_work(method):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        getattr(mnk.Game(19, 19, 6), method)(10**15)
    signal.signal(signal.SIGINT, before)
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join(60)
        assert not thread.is_alive()


def test_only_3x3_needs_no_line():
    for rows, columns in itertools.product(range(1, 20), repeat=2):
        if rows == columns == 3:
            assert mnk.Game(rows, columns).rules.line == 3
            continue
        with pytest.raises(RefusedError, match="give the length of a winning line"):
            mnk.Game(rows, columns)
