// Cells and positions.
import {
  cBoard,
  cText,
  check,
  int32,
  members,
  readTally,
  readText,
  rowsOf,
  seedOrRandom,
  unsigned,
} from "./library.js";
import { buffer, c } from "./module.js";
import { fieldsOf } from "./stored.js";
import {
  type Level,
  Notation,
  Outcome,
  type Player,
  type Symmetry,
  type Tally,
  type Value,
} from "./values.js";

/** The cell with exactly this name. */
export function parseCell(name: string, notation: Notation): number {
  return check(c.ttt_cell_parse(cText(name), int32(notation)));
}

/** The cell's name. */
export function cellName(cell: number, notation: Notation): string {
  return readText(c.ttt_cell_text, int32(cell), int32(notation));
}

/** Where the cell goes when the board is turned or flipped. */
export function transformCell(cell: number, symmetry: Symmetry): number {
  return check(c.ttt_cell_transform(int32(cell), int32(symmetry)));
}

/** How best play ends, and in how many moves if the winner hurries and the loser delays. */
export interface Evaluation {
  value: Value;
  plies: number;
}

/** A board that a game can reach, and who moves next. It never changes. */
export class Position {
  /** The position as an integer. */
  readonly packed: number;

  /** The position with this packed form. By default the empty board, player 1 to move. */
  constructor(packed = 0) {
    check(c.ttt_position_check(int32(packed)));
    this.packed = packed;
    if (new.target === Position) Object.freeze(this);
  }

  /** The empty board with this player to move. */
  static start(first: Player): Position {
    return new Position(check(c.ttt_position_start(int32(first))));
  }

  /** Reads text such as `"XO./.X./... O"`, which toString() writes. */
  static parse(text: string): Position {
    return new Position(check(c.ttt_position_parse(cText(text))));
  }

  /** Reads a position's JSON, which is its text, or its structured clone. */
  static load(source: string | Position): Position {
    if (typeof source === "string") return Position.parse(source);
    const { packed } = fieldsOf(source);
    if (packed !== undefined) return new Position(packed as number);
    throw new TypeError('a position is its text, such as "XO./.X./... O"');
  }

  /** Reads three rows of three. By default the only player who fits moves, or else player 1. */
  static fromBoard(board: readonly (readonly number[])[], toMove?: Player): Position {
    const mover = toMove === undefined ? 0 : Position.start(toMove).toMove;
    return new Position(check(c.ttt_position_from_board(cBoard(board, 3, 3), mover)));
  }

  /** Three rows of three: 0 for an empty cell, or its holder. */
  get board(): number[][] {
    const holderOf = (cell: number) => check(c.ttt_position_holder(this.packed, cell));
    return rowsOf([...Array(9).keys()].map(holderOf), 3);
  }

  /** Who moves next; in a finished game, who would. */
  get toMove(): Player {
    return check(c.ttt_position_to_move(this.packed)) as Player;
  }

  get outcome(): Outcome {
    return check(c.ttt_position_outcome(this.packed)) as Outcome;
  }

  /** The player who has won, if either has. */
  get winner(): Player | null {
    const outcome = this.outcome;
    return outcome === Outcome.PlayerOne || outcome === Outcome.PlayerTwo ? outcome : null;
  }

  get isOver(): boolean {
    return this.outcome !== Outcome.Unfinished;
  }

  /** The empty cells, or none once the game is over. */
  get legalMoves(): number[] {
    return members(check(c.ttt_position_legal_moves(this.packed)));
  }

  /** The cells in the winner's lines. */
  get winningCells(): number[] {
    return members(check(c.ttt_position_winning_cells(this.packed)));
  }

  /** The moves with the position's own evaluation. */
  get bestMoves(): number[] {
    return members(check(c.ttt_position_best_moves(this.packed)));
  }

  /** The best moves that block, or all the best moves if none does. */
  get hintMoves(): number[] {
    return members(check(c.ttt_position_hint_moves(this.packed)));
  }

  /** The position after the player to move takes this cell. */
  play(cell: number): Position {
    return new Position(check(c.ttt_position_play(this.packed, int32(cell))));
  }

  /** The position turned or flipped. */
  transformed(symmetry: Symmetry): Position {
    return new Position(check(c.ttt_position_transform(this.packed, int32(symmetry))));
  }

  /** The one position that stands for all eight transforms. */
  canonical(): Position {
    return new Position(check(c.ttt_position_canonical(this.packed)));
  }

  /** The exact answer for the player to move: of the position, or of one move in it. */
  evaluate(move?: number): Evaluation {
    if (move === undefined) {
      const value = check(c.ttt_position_value(this.packed)) as Value;
      return { value, plies: check(c.ttt_position_plies(this.packed)) };
    }
    const value = check(c.ttt_position_move_value(this.packed, int32(move))) as Value;
    return { value, plies: check(c.ttt_position_move_plies(this.packed, int32(move))) };
  }

  /** What the move does, as the bits of `Tactic`. */
  tactics(move: number): number {
    return check(c.ttt_position_move_tactics(this.packed, int32(move)));
  }

  /** A short sentence on what the move does and how best play ends. */
  explain(move: number, notation: Notation = Notation.Index): string {
    return readText(c.ttt_position_explain, this.packed, int32(move), int32(notation));
  }

  /** The computer's move. A 32-bit seed makes it repeatable; use a new one for each move. */
  chooseMove(level: Level, seed?: number): number {
    return check(c.ttt_position_choose_move(this.packed, int32(level), seedOrRandom(seed)));
  }

  /** The moves that chooseMove() picks among. It refuses what that refuses. */
  candidateMoves(level: Level): number[] {
    this.chooseMove(level, 0);
    return members(check(c.ttt_position_candidate_moves(this.packed, int32(level))));
  }

  /** Plays this many random games to the end. */
  playouts(games: number, seed?: number): Tally {
    const count = BigInt(unsigned(games, 53, "the number of games"));
    check(c.ttt_position_playouts(this.packed, count, seedOrRandom(seed), buffer));
    return readTally();
  }

  /** The board as lines of text. */
  draw(notation: Notation): string {
    return readText(c.ttt_position_draw, this.packed, int32(notation));
  }

  toString(): string {
    return readText(c.ttt_position_text, this.packed);
  }

  toJSON(): string {
    return this.toString();
  }
}
