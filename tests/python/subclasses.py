"""The classes in the stored subclasses.pickle files, which find them under this module's name."""

from tictactoe import Game, Position, TicTacToe


class Opening(Position):
    __slots__ = ("title",)


class Friendly(Game):
    __slots__ = ("venue",)


class Slate(TicTacToe):
    pass
