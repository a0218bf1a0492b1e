import copy
import dataclasses
import io
import pickle
from collections import Counter
from pathlib import Path

import pytest
from subclasses import Friendly, Opening, Slate

import tictactoe as ttt
from tictactoe import Game, Level, Notation, Position, RefusedError, Symmetry, TicTacToe, Value

SAMPLE = Path(__file__).parents[2] / "examples/file-runner/transcripts/game.txt"
STORED = Path(__file__).parents[1] / "compatibility"
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def reason(call, *arguments, **options):
    with pytest.raises(RefusedError) as caught:
        call(*arguments, **options)
    return caught.value.reason


def test_classic():
    board = TicTacToe("a", "b")
    assert board.take_turn(1, "2B")
    assert not board.take_turn(2, "2B")
    assert (board.get_location("2B"), board.get_location("9Z")) == ("a", " ")
    assert reason(board.check_location, "2B") == "occupied"
    assert board.is_location_playable("1A")
    assert board.to_position(2) == Position.parse(".../.X./...")
    assert (board.row_index_from_location("3A"), board.column_index_from_location("3A")) == (2, 0)
    for location in ("1A", "3C"):
        board.take_turn(1, location)
    assert (board.did_player_win(1), board.did_player_win(2)) == (True, False)
    assert (board.winning_cells, board.is_board_filled()) == ((0, 4, 8), False)
    assert "1  a |" in str(board)


@pytest.mark.parametrize("mark", ["", "ab", " ", "O", "é", "\u0158"])
def test_bad_marks(mark):
    with pytest.raises(ValueError, match="visible ASCII"):
        TicTacToe(mark)


def test_every_position_is_reached_and_round_trips():
    seen, frontier = set(), {Position(), Position.start(2)}
    while frontier:
        seen |= frontier
        frontier = {position.play(cell) for position in frontier for cell in position.legal_moves}
    assert len(seen) == 10956
    assert sum(position.is_over for position in seen) == 2 * 958
    assert len({position.canonical() for position in seen}) == 2 * 765
    assert all(Position.from_board(p.board, p.to_move) == p for p in seen)
    assert Counter(position.winner for position in seen) == {1: 942, 2: 942, None: 9072}
    assert all(Position.parse(str(position)) == position for position in seen)


def test_position():
    position = Position.parse("X../.O./..X O")
    assert (position.board, position.to_move) == (((1, 0, 0), (0, 2, 0), (0, 0, 1)), 2)
    assert position.evaluate() == (Value.DRAW, 6)
    assert position.evaluate(2) == (Value.LOSS, 4)
    assert position.best_moves == (1, 3, 5, 7)
    assert position.candidate_moves(Level.RANDOM) == (1, 2, 3, 5, 6, 7)
    assert {position.choose_move(Level.PERFECT) for _ in range(200)} == {1, 3, 5, 7}
    assert repr(position.transformed(Symmetry.ROTATE_90)) == "Position.parse('..X/.O./X.. O')"
    assert position.draw(Notation.INDEX).startswith(" X | 1 | 2\n")
    assert Position.parse("XXX/OO./...").winning_cells == (0, 1, 2)
    assert Position.parse("XX./XOO/.OO X").playouts(100) == (100, 0, 0)
    assert position.playouts(1000, seed=1) == position.playouts(1000, seed=1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        position.packed = 0


def test_why():
    position = Position.parse("X../.O./..X O")
    assert position.play(2).tactics(6) == ttt.Tactic.BLOCK | ttt.Tactic.THREAT | ttt.Tactic.FORK
    assert "X replies at 6, which blocks and forks" in position.explain(2)
    assert position.explain(1, Notation.LETTER_DIGIT).startswith("O at A1 ")
    assert reason(position.explain, 0) == reason(position.tactics, 0) == "occupied"
    assert Position.parse("XO./OX./X.. O").hint_moves == (2, 8)


def test_from_board():
    assert Position.from_board([[1, 0, 0], [0, 2, 0], [0, 0, 0]]).to_move == 1
    assert reason(Position.from_board, [[1, 1, 0], [0] * 3, [0] * 3]) == "mark_counts"
    assert reason(Position.from_board, [[3, 0, 0], [0] * 3, [0] * 3]) == "bad_player"
    assert reason(Position.from_board, Position().board, 0) == "bad_player"
    with pytest.raises(ValueError, match="3 rows of 3"):
        Position.from_board([[0] * 9])


class Labelled(Position):
    def __init__(self, packed, label):
        super().__init__(packed)
        self.label = label


@pytest.mark.parametrize("copier", COPIERS)
def test_remembered_answers_stay_private(copier):
    assert Position().play(4) is Position(0).play(4)
    assert len(pickle.dumps(Position())) < 100
    with pytest.raises(TypeError):
        Position().play(4.0)
    labelled = copier(Labelled(0, "start"))
    assert (labelled.label, labelled.play(4)) == ("start", Position().play(4))
    assert not hasattr(Position(), "label")


def test_cells():
    assert ttt.parse_cell("1B", Notation.DIGIT_LETTER) == 1
    assert ttt.cell_name(4, Notation.LETTER_DIGIT) == "B1"
    assert ttt.transform_cell(0, Symmetry.ROTATE_90) == 2


def test_game():
    game = Game(Position.start(2))
    for cell in (6, 7, 8):
        game.play(cell)
    assert reason(game.play, 0, player=2) == "out_of_turn"
    assert reason(game.play, 6) == "occupied"
    assert game.moves == (6, 7, 8)
    assert game.mistakes()[1] == (3, 2, 8, Value.WIN, Value.DRAW, (0, 3, 4))
    assert Game.load(game.save()) == game
    game.undo()
    assert repr(game) == "Game.load('.../.../... O 6 7')"
    game.reset()
    assert game.position == Position.start(2)
    assert reason(game.undo) == "nothing_to_undo"


@pytest.mark.parametrize("copier", COPIERS)
def test_copies_stand_alone(copier):
    game, board = Game.load(".../.../... O 4"), TicTacToe("a", "b")
    board.take_turn(2, "1A")
    game_copy, board_copy = copier(game), copier(board)
    assert (game_copy, str(board_copy)) == (game, str(board))
    game_copy.play(0)
    board_copy.take_turn(1, "1B")
    assert (game.moves, board.get_location("1B")) == ((4,), " ")
    assert copier(game.position) == game.position
    error = copier(RefusedError(-3))
    assert (error.reason, str(error)) == ("occupied", "that cell is already taken")


class Match(Game):
    __slots__ = ("venue",)

    def __init__(self, name):
        super().__init__(2)
        self.name, self.venue, self.itself = name, "hall", self


class Lesson(TicTacToe):
    def __init__(self, pupil):
        super().__init__("a", "b")
        self.pupil = pupil


@pytest.mark.parametrize("copier", COPIERS)
def test_copies_keep_a_subclass(copier):
    match, lesson = Match("final"), Lesson("first")
    match.play(4)
    lesson.take_turn(2, "1A")
    match, lesson = copier(match), copier(lesson)
    assert (type(match), match.name, match.venue) == (Match, "final", "hall")
    assert match.save() == match.itself.save() == ".../.../... O 4"
    assert (type(lesson), lesson.pupil, lesson.get_location("1A")) == (Lesson, "first", "b")


@pytest.mark.parametrize(
    ("release", "bigger"), [("1.0", []), ("1.1", ["6x12 4 misere O A0 F11 C2"])]
)
def test_what_a_release_pickled_still_loads(release, bigger):
    stored = (STORED / release / "objects.pickle").read_bytes()
    game, board, position, error, *rest = pickle.loads(stored)
    assert rest == [ttt.mnk.Game.load(text) for text in bigger]
    assert game == Game.load(".../.../... O 4 0 8")
    assert (board.marks, board.get_location("2B")) == (("a", "b"), "b")
    assert (position, position.best_moves) == (Position.parse("X../.O./..X O"), (1, 3, 5, 7))
    assert (Position().packed, error.reason) == (0, "occupied")


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_stored_subclass_loads_with_all_that_was_stored(release):
    stored = (STORED / release / "subclasses.pickle").read_bytes()
    opening, friendly, slate = pickle.loads(stored)
    assert (type(opening), opening.title, opening.note) == (Opening, "centre", "sound")
    assert (str(opening), opening.best_moves) == (".../.X./... O", (0, 2, 6, 8))
    assert (type(friendly), friendly.save()) == (Friendly, ".../.../... O 4 0")
    assert (type(slate), slate.marks, slate.get_location("2B")) == (Slate, ("a", "b"), "b")
    if release != "1.0":  # That release did not store a game's own attributes.
        assert (friendly.venue, slate.pupil) == ("hall", "first")


def test_a_game_starts_with_a_player():
    assert Game(2) == Game(Position.start(2))
    assert Game(1) == Game()
    assert reason(Game, 3) == "bad_player"
    with pytest.raises(TypeError):
        Game("X")


def test_long_playouts_give_what_one_call_gives():
    assert Position().playouts(10_000_000, seed=1) == (5849627, 2880326, 1270047)
    assert Position.parse("XXX/OO./...").playouts(2**64 - 1) == (2**64 - 1, 0, 0)


@pytest.mark.parametrize("excess", [2**32, -(2**32), 2**64, 10**100])
def test_large_integers_are_not_wrapped(excess):
    assert reason(Position, excess) == "bad_position"
    assert reason(Position().play, excess + 4) == "bad_cell"
    assert reason(Position().evaluate, excess + 4) == "bad_cell"
    assert reason(Position().candidate_moves, excess) == "bad_level"
    assert reason(Position().transformed, excess) == "out_of_range"
    assert reason(Game().play, 4, player=excess + 1) == "bad_player"
    assert not TicTacToe().take_turn(excess + 1, "1A")
    with pytest.raises(OverflowError, match="seed"):
        Position().choose_move(Level.RANDOM, excess)
    with pytest.raises(OverflowError, match="games"):
        Position().playouts(excess << 32)


def test_other_types_and_hidden_text_are_refused():
    for call, argument in [(Position().play, 4.0), (Position().play, "4"), (Game.load, b".")]:
        with pytest.raises(TypeError):
            call(argument)
    assert reason(Position.parse, ".........\0junk") == "bad_position_text"
    assert reason(Position.parse, "\ud800") == "bad_position_text"
    assert not TicTacToe().take_turn(1, "1A\0")


def test_referee():
    found = list(ttt.referee(SAMPLE))
    assert found == list(ttt.referee(str(SAMPLE))) == list(ttt.referee(SAMPLE.read_bytes()))
    assert found == list(ttt.referee(bytearray(SAMPLE.read_bytes())))
    assert found == list(ttt.referee(memoryview(SAMPLE.read_bytes())))
    assert [(item.line, item.player, item.reason) for item in found[3:6]] == [
        (25, 2, "occupied"),
        (27, 1, "out_of_turn"),
        (29, 2, "bad_cell"),
    ]
    assert found[6] == ttt.RefereedGame(2, Game.load(".../.../... O 6 7 8"))

    refusal, zeros, _, empty_game = ttt.referee(io.BytesIO("P3: A0\r\n0".encode("utf-16")))
    assert (refusal.player, zeros.line, empty_game.line) == (None, 2, 1)


def test_referee_refuses_other_files():
    with pytest.raises(RefusedError, match="looks like a picture"):
        list(ttt.referee(b"\x89PNG"))
    assert reason(list, ttt.referee(b"# nothing")) == "no_game"
    with pytest.raises(TypeError, match="binary"):
        list(ttt.referee(io.StringIO("P1: A0")))


@pytest.mark.parametrize(
    "name",
    [
        "board",
        "to_move",
        "outcome",
        "winner",
        "is_over",
        "legal_moves",
        "winning_cells",
        "best_moves",
        "hint_moves",
    ],
)
def test_a_subclass_may_replace_an_attribute_with_a_method(name):
    subclass = type(
        "Mine", (Position,), {name: lambda self: [getattr(super(subclass, self), name)]}
    )
    position = subclass.parse("X../.O./..X O")
    expected = [getattr(Position(position.packed), name)]
    assert [getattr(position, name)() for _ in range(2)] == [expected, expected]
