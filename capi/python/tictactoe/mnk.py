"""Boards of any size, lines of any length, and misère. A cell is its index in reading order."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from ctypes import byref, c_int32, c_uint64
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple, SupportsIndex

from ._handle import Handle, SavedGame
from ._library import (
    c_board,
    c_text,
    check,
    int32,
    lib,
    read_text,
    seed_or_random,
    unlocked,
    unsigned,
)
from ._position import Position, Tally
from ._values import Level, Outcome, Value

__all__ = ["Game", "Rules", "Solution"]

_MAX_CELLS = 19 * 19

# This many nodes or games end soon enough for Ctrl-C to wait.
_BRIEF = 5_000


def _join(thread: Thread) -> None:
    if thread.is_alive():
        thread.join()
    # In Python 3.12, join() returns just before the system's thread ends. A fork that came next
    # would usually warn that the process has several threads, so this waits for the real end.
    for _ in range(100 if sys.version_info[:2] == (3, 12) else 0):
        if not os.path.exists(f"/proc/self/task/{thread.native_id}"):
            return
        time.sleep(0.0001)


class Rules(NamedTuple):
    """Which game is played. In misère, making a line loses."""

    rows: int
    columns: int
    line: int
    misere: bool


class Solution(NamedTuple):
    """The exact value for the player to move, and a move that keeps it unless the game is over."""

    value: Value
    move: int | None


class Game(SavedGame):
    """Rules, who started, and the moves since."""

    _c_save, _c_load = lib.ttt_mnk_game_save, lib.ttt_mnk_game_load

    def __init__(
        self,
        rows: SupportsIndex = 3,
        columns: SupportsIndex = 3,
        line: SupportsIndex | None = None,
        *,
        misere: bool = False,
        first: SupportsIndex = 1,
    ) -> None:
        """Rows and columns are 1 to 19, and the line is from 1 to the longer side.

        Any board but 3x3 needs the line's length: five in a row is Game(15, 15, 5).
        """
        if line is None:
            line = 3 if int32(rows) == int32(columns) == 3 else 0  # The library asks for it.
        arguments = int32(rows), int32(columns), int32(line), int32(misere), int32(first)
        check(lib.ttt_mnk_check(*arguments))
        self._handle = Handle(lib.ttt_mnk_game_new(*arguments), lib.ttt_mnk_game_free)

    @property
    def rules(self) -> Rules:
        """Which game this is."""
        numbers = (c_int32 * 4)()
        check(lib.ttt_mnk_game_rules(self._handle, numbers))
        return Rules(numbers[0], numbers[1], numbers[2], bool(numbers[3]))

    @property
    def board(self) -> tuple[tuple[int, ...], ...]:
        """The rows: 0 for an empty cell, or its holder."""
        cells, width = self._list(lib.ttt_mnk_game_holders), self.rules.columns
        return tuple(cells[start : start + width] for start in range(0, len(cells), width))

    @property
    def moves(self) -> tuple[int, ...]:
        """The cells played, in order."""
        return self._list(lib.ttt_mnk_game_moves)

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The empty cells, or none once the game is over."""
        return self._list(lib.ttt_mnk_game_legal_moves)

    @property
    def winning_cells(self) -> tuple[int, ...]:
        """The cells of the lines that ended the game. In misère they are the loser's."""
        return self._list(lib.ttt_mnk_game_winning_cells)

    @property
    def to_move(self) -> int:
        """Who moves next; in a finished game, who would."""
        return check(lib.ttt_mnk_game_to_move(self._handle))

    @property
    def outcome(self) -> Outcome:
        """How the game stands."""
        return Outcome(lib.ttt_mnk_game_outcome(self._handle))

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return self.outcome != Outcome.UNFINISHED

    def play(self, cell: SupportsIndex) -> None:
        """Plays for whoever is to move."""
        check(lib.ttt_mnk_game_play(self._handle, int32(cell)))

    def undo(self) -> None:
        """Takes back the last move."""
        check(lib.ttt_mnk_game_undo(self._handle))

    def parse_cell(self, name: str) -> int:
        """The cell with exactly this name, such as "H7"."""
        return check(lib.ttt_mnk_game_cell_parse(self._handle, c_text(name)))

    def cell_name(self, cell: SupportsIndex) -> str:
        """The cell's name."""
        return read_text(lib.ttt_mnk_game_cell_text, self._handle, int32(cell))

    def set_board(
        self, board: Iterable[Iterable[SupportsIndex]], to_move: SupportsIndex | None = None
    ) -> None:
        """Replaces the game by one that reaches these rows, with the order of its moves made up.

        By default the player to move is the only one who fits, or player 1 where both do.
        """
        holders = c_board(board, self.rules.rows, self.rules.columns)
        mover = 0 if to_move is None else Position.start(to_move).to_move
        check(lib.ttt_mnk_game_set_board(self._handle, holders, len(holders), mover))

    def choose_move(self, level: Level, seed: SupportsIndex | None = None) -> int:
        """The computer's move. Here PERFECT is only the strongest level: it can be beaten."""
        chance = seed_or_random(seed)
        if level == Level.PERFECT:  # Slow enough to release the GIL, so it gets a private copy.
            return check(unlocked.ttt_mnk_game_choose_move(self._copy(), int32(level), chance))
        return check(lib.ttt_mnk_game_choose_move(self._handle, int32(level), chance))

    def search_move(self, nodes: SupportsIndex, seed: SupportsIndex | None = None) -> int:
        """The best move found within this many nodes. Ctrl-C stops the search."""
        budget = unsigned(nodes, 64, "nodes")
        return self._work(unlocked.ttt_mnk_game_search_move, budget, seed_or_random(seed))

    def solve(self, nodes: SupportsIndex = 3_000_000) -> Solution:
        """The exact answer, or RefusedError with the reason "unsolved" if it takes more nodes.

        Ctrl-C stops the search.
        """
        move = c_int32()
        value = self._work(unlocked.ttt_mnk_game_solve, unsigned(nodes, 64, "nodes"), byref(move))
        return Solution(Value(value), move.value if move.value >= 0 else None)

    def playouts(self, games: SupportsIndex, seed: SupportsIndex | None = None) -> Tally:
        """Plays this many random games to the end. Ctrl-C stops it."""
        count, tally = unsigned(games, 64, "games"), (c_uint64 * 3)()
        self._work(unlocked.ttt_mnk_game_playouts, count, seed_or_random(seed), tally)
        return Tally(*tally)

    def __str__(self) -> str:
        return read_text(lib.ttt_mnk_game_draw, self._handle)

    def __repr__(self) -> str:
        return f"mnk.Game.load({self.save()!r})"

    def _list(self, function: Callable[..., int]) -> tuple[int, ...]:
        numbers = (c_int32 * _MAX_CELLS)()
        count = check(function(self._handle, numbers, _MAX_CELLS))
        return tuple(numbers[:count])

    def _work(self, function: Callable[..., int], amount: int, *arguments: object) -> int:
        """Calls a function on a private copy, without the GIL.

        Python handles Ctrl-C only between calls, so long work runs in a thread while this waits.
        """
        copy = self._copy()
        if amount <= _BRIEF:
            return check(function(copy, amount, *arguments))
        results: SimpleQueue[int] = SimpleQueue()
        worker = Thread(target=lambda: results.put(function(copy, amount, *arguments)))
        try:
            worker.start()
            while True:
                # On Windows, Ctrl-C cannot end a wait that has no limit.
                with suppress(Empty):
                    return check(results.get(timeout=0.05))
        finally:
            lib.ttt_mnk_game_stop(copy, 1)
            _join(worker)

    def _copy(self) -> Handle:
        return Game.load(self._snapshot())._handle

    def _restore(self, snapshot: str) -> None:
        self._handle = Game.load(snapshot)._handle
