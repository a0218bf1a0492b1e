"""Loads the C library, and turns its conventions into Python's."""

import ctypes
import operator
import secrets
import sys
from collections.abc import Callable, Iterable, Sized
from pathlib import Path
from typing import SupportsIndex

from ._locking import MAY_LACK_GIL, locked
from ._signatures import SIGNATURES


def _library_path() -> str:
    name = {"darwin": "libtictactoe.dylib", "win32": "tictactoe.dll"}.get(
        sys.platform, "libtictactoe.so"
    )
    beside = Path(__file__).with_name(name)
    if beside.exists():
        return str(beside)
    # After `pip install -e`, this file is in the checkout and the library in site-packages.
    from importlib import metadata

    return str(metadata.distribution("tictactoe").locate_file(f"tictactoe/{name}"))


# Calls through `lib` keep the GIL, or else take a lock, so threads can share a game. Those through
# `unlocked` do neither. They are for long work on what no other thread can reach.
lib = ctypes.PyDLL(_library_path())
unlocked = ctypes.CDLL(lib._name)

for _name, (_result, *_arguments) in SIGNATURES.items():
    for _function in (getattr(lib, _name), getattr(unlocked, _name)):
        _function.restype, _function.argtypes = _result, _arguments
    _is_on_a_game = _name.startswith(("ttt_tictactoe_", "ttt_game_", "ttt_mnk_game_"))
    if MAY_LACK_GIL and _is_on_a_game and not _name.endswith("_free"):
        setattr(lib, _name, locked(getattr(lib, _name)))


class RefusedError(ValueError):
    """The library refused a call, which changed nothing.

    `status` is the C status, and `reason` is its fixed name, such as "occupied".
    """

    def __init__(self, status: int, message: str = "") -> None:
        super().__init__(status, message or lib.ttt_status_message(status).decode())
        self.status = status
        self.reason = reason_of(status)

    def __str__(self) -> str:
        return str(self.args[1])


def reason_of(status: int) -> str:
    name: bytes = lib.ttt_status_name(status)
    return name.decode()


def check(result: int) -> int:
    if result < 0:
        raise RefusedError(result)
    return result


def int32(number: SupportsIndex) -> int:
    """The number, for an int32_t argument. ctypes would wrap one that does not fit.

    No such argument is valid near either limit, so the library refuses it with its own reason.
    """
    return max(-(2**31), min(operator.index(number), 2**31 - 1))


def unsigned(number: SupportsIndex, bits: int, name: str) -> int:
    value = operator.index(number)
    if not 0 <= value < 2**bits:
        raise OverflowError(f"{name} must be from 0 to 2**{bits} - 1")
    return value


def seed_or_random(seed: SupportsIndex | None) -> int:
    return secrets.randbits(32) if seed is None else unsigned(seed, 32, "seed")


def c_text(text: str) -> bytes:
    """The text for C. A NUL would end it early, so it becomes a byte that is valid nowhere."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    return text.encode(errors="replace").replace(b"\0", b"\xff")


def c_board(board: Iterable[Iterable[SupportsIndex]], rows: int, columns: int) -> Sized:
    """A board's holders for C, in reading order."""
    holders = [[int32(holder) for holder in row] for row in board]
    if [len(row) for row in holders] != [columns] * rows:
        raise ValueError(f"the board must be {rows} rows of {columns} numbers, each 0, 1 or 2")
    return (ctypes.c_int32 * (rows * columns))(*(holder for row in holders for holder in row))


def read_text(function: Callable[..., int], *arguments: object) -> str:
    """The text of one call, since another thread may change it between two."""
    size = 256
    while True:
        buffer = ctypes.create_string_buffer(size)
        length = check(function(*arguments, buffer, size))
        if length < size:
            return buffer.value.decode()
        size = length + 1


def members(bits: int) -> tuple[int, ...]:
    return tuple(index for index in range(bits.bit_length()) if bits >> index & 1)
