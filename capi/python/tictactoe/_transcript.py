"""Refereeing transcripts."""

import io
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

from ._game import Game
from ._handle import Handle
from ._library import RefusedError, check, lib, read_text, reason_of
from ._values import Event

_CHUNK_SIZE = 65536


@dataclass(frozen=True)
class RefereedGame:
    """A game whose lines have all been read. Games count from 1."""

    number: int
    game: Game


@dataclass(frozen=True)
class Refusal:
    """A refused line. `reason` is a fixed name, such as "out_of_turn"; `message` is for people."""

    line: int
    player: int | None
    reason: str
    message: str


@dataclass(frozen=True)
class Notice:
    """A warning that the file may not mean what it was taken to mean."""

    line: int
    message: str


def referee(
    source: str | os.PathLike[str] | bytes | bytearray | memoryview | BinaryIO,
) -> Iterator[RefereedGame | Refusal | Notice]:
    """Yields a transcript's refusals, notices and games as it reads them, in constant memory.

    The source is a path, the transcript's bytes, or a file opened in binary mode. If it is no
    transcript or holds no game, RefusedError is raised, and the games before it do not count.
    """
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield from referee(file)
        return
    stream = io.BytesIO(source) if isinstance(source, bytes | bytearray | memoryview) else source
    if not hasattr(stream, "read"):
        raise TypeError(f"expected a path, bytes or a binary file, not {type(source).__name__}")
    reader = Handle(lib.ttt_transcript_new(), lib.ttt_transcript_free)
    while chunk := _read_some(stream):
        if isinstance(chunk, str):
            raise TypeError("open the transcript in binary mode")
        check(lib.ttt_transcript_feed(reader, bytes(chunk), len(chunk)))
        yield from _findings(reader)
    check(lib.ttt_transcript_finish(reader))
    yield from _findings(reader)


def _read_some(stream: BinaryIO) -> bytes:
    """What has arrived. On a pipe, a buffered file's read() would wait for a whole chunk."""
    try:
        return getattr(stream, "read1", stream.read)(_CHUNK_SIZE)
    except io.UnsupportedOperation:
        return stream.read(_CHUNK_SIZE)


def _findings(reader: Handle) -> Iterator[RefereedGame | Refusal | Notice]:
    while event := check(lib.ttt_transcript_next(reader)):
        if event == Event.GAME_END:
            game = Game()
            check(lib.ttt_transcript_copy_game(reader, game._handle))
            yield RefereedGame(lib.ttt_transcript_game_number(reader), game)
        elif event in (Event.REFUSAL, Event.WARNING, Event.FAILURE):
            line, status = lib.ttt_transcript_line(reader), lib.ttt_transcript_reason(reader)
            message = read_text(lib.ttt_transcript_message, reader)
            if event == Event.FAILURE:
                raise RefusedError(status, message)
            if event == Event.WARNING:
                yield Notice(line, message)
            else:
                yield Refusal(
                    line, lib.ttt_transcript_player(reader) or None, reason_of(status), message
                )
