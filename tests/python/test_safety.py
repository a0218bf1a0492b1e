"""Finalisers, threads, signals and pipes."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import tictactoe as ttt
from tictactoe import _library, _locking, mnk

FINALISER = """
import gc, os, tictactoe

class Club:
    def __init__(self, game, board):
        self.game, self.board, self.itself = game, board, self

    def __del__(self, write=os.write):
        saved = self.game.save()
        self.game.reset()
        write(1, f"{saved}|{self.game.moves}|{self.board.marks}".encode())

club = Club(tictactoe.Game.load(".../.../... O 4 0"), tictactoe.TicTacToe("a", "b"))
"""


@pytest.mark.parametrize("ending", ["", "del club; gc.collect()"], ids=["exit", "cycle"])
def test_a_game_outlives_the_finalisers_that_use_it(ending):
    # glibc then overwrites what is freed.
    environment = os.environ | {"MALLOC_PERTURB_": "165"}
    printed = subprocess.check_output([sys.executable, "-c", FINALISER + ending], env=environment)
    assert printed == b".../.../... O 4 0|()|('a', 'b')"


def test_a_handle_is_freed_with_its_owner():
    freed = []
    game = ttt.Game()
    free = game._handle._free
    game._handle._free = lambda pointer: (freed.append(pointer.value), free(pointer))
    del game
    assert len(freed) == 1


def test_threads_that_share_a_game_always_see_a_whole_one():
    game = ttt.Game()

    def meddle(thread):
        for step in range(3000):
            with suppress(ttt.RefusedError):
                game.undo() if step % 3 == 0 else game.play((step + thread) % 9)
            moves = game.moves
            assert len(set(moves) & set(range(9))) == len(moves)
            ttt.Game.load(game.save())
            game.mistakes()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(meddle, range(4)))
    finally:
        sys.setswitchinterval(interval)


def play_and_undo(game, cells):
    for cell in cells:
        with suppress(ttt.RefusedError):
            game.play(cell)
        with suppress(ttt.RefusedError):
            game.undo()


def test_threads_that_share_a_bigger_board_leave_it_whole():
    game = mnk.Game(19, 19, 19)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play_and_undo, [game] * 4, [[*range(n, 361, 4)] * 1000 for n in range(4)]))
    assert (game.moves, game.legal_moves) == ((), tuple(range(361)))


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_fork_in_the_middle_of_play_gets_a_whole_game():
    game, finished = mnk.Game(9, 9, 9), threading.Event()
    cells = (4 for _ in iter(finished.is_set, True))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(play_and_undo, game, cells)
        try:
            for _ in range(20):
                if (child := os.fork()) == 0:
                    signal.alarm(30)
                    os._exit(0 if len(game.moves + game.legal_moves) == 81 else 1)
                assert os.waitpid(child, 0)[1] == 0
        finally:
            finished.set()


@pytest.mark.parametrize("kind", [ttt.TicTacToe, ttt.Game, mnk.Game])
def test_freeing_a_game_does_not_wait_for_a_fork(kind):
    games = [kind()]
    with ThreadPoolExecutor(1) as pool, _locking._lock:  # A fork holds this lock.
        pool.submit(games.clear).result(timeout=60)
    assert not games


def test_a_search_leaves_no_thread_behind():
    before = set(threading.enumerate())
    for _ in range(100):
        mnk.Game().solve()
        assert set(threading.enumerate()) <= before


def test_a_fork_after_a_search_is_not_warned_of_threads():
    script = """
import os, tictactoe
for _ in range(100):
    tictactoe.mnk.Game().solve()
    os.waitpid(os.fork() or os._exit(0), 0)
"""
    run = subprocess.run([sys.executable, "-W", "always", "-c", script], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_search_in_a_daemon_thread_does_not_delay_the_exit():
    script = """
import threading, tictactoe
threading.Thread(target=tictactoe.mnk.Game(19, 19, 6).solve, args=[10**15], daemon=True).start()
while threading.active_count() < 3: pass
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0


def test_a_search_in_a_subinterpreter():
    interpreter = pytest.importorskip("concurrent.interpreters").create()
    interpreter.exec("from tictactoe import Value, mnk; assert mnk.Game().solve()[0] == Value.DRAW")
    interpreter.close()


def test_ctrl_c_stops_long_playouts():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ttt.Position().playouts(10**15)
    signal.signal(signal.SIGINT, before)


def test_a_pipe_is_refereed_as_it_arrives():
    reading, writing = os.pipe()
    with (
        open(reading, "rb") as source,
        ThreadPoolExecutor(1) as pool,
        open(writing, "wb", 0) as sink,
    ):
        sink.write(b"P1: B1\n0000000000\n")
        assert pool.submit(next, ttt.referee(source)).result(timeout=60).game.moves == (4,)


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_forked_child_does_not_wait_for_a_thread_of_its_parent(monkeypatch):
    reading, forked = threading.Event(), threading.Event()
    position = ttt.Position.parse("X.O/.X./... O")
    vars(position).pop("hint_moves", None)
    hint_moves = _library.lib.ttt_position_hint_moves

    def pause(packed):
        if threading.current_thread() is not threading.main_thread():
            reading.set()
            forked.wait()
        return hint_moves(packed)

    monkeypatch.setattr(_library.lib, "ttt_position_hint_moves", pause)
    threading.Thread(target=lambda: position.hint_moves).start()
    reading.wait()
    child = os.fork()
    if child == 0:
        signal.alarm(30)
        os._exit(0 if position.hint_moves == (8,) else 1)
    forked.set()
    assert os.waitpid(child, 0)[1] == 0
