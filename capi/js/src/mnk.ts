// Boards of any size, lines of any length, and misère. A cell is its index in reading order.
import { RefusedError } from "./error.js";
import {
  badRules,
  cBoard,
  cText,
  check,
  copyOf,
  int32,
  readIntegers,
  readTally,
  readText,
  rowsOf,
  seedOrRandom,
  unsigned,
} from "./library.js";
import { buffer, bufferSize, c } from "./module.js";
import { Position } from "./position.js";
import { savedTextOf } from "./stored.js";
import { type Level, Outcome, type Player, type Tally, type Value } from "./values.js";
import { Workbench } from "./workbench.js";

const bench = new Workbench(
  c.ttt_mnk_game_new(3, 3, 3, 0, 1),
  c.ttt_mnk_game_load,
  c.ttt_mnk_game_save,
);

function list(write: typeof c.ttt_mnk_game_moves, game: Game): number[] {
  return readIntegers(check(write(bench.holding(game), buffer, bufferSize / 4)));
}

/** Which game is played. In misère, making a line loses. */
export interface Rules {
  rows: number;
  columns: number;
  line: number;
  misere: boolean;
}

/** The exact value for the player to move, and a move that keeps it unless the game is over. */
export interface Solution {
  value: Value;
  move: number | null;
}

/** Rules, who started, and the moves since. */
export class Game {
  /** @internal An ordinary property, so that tools can compare, show, clone and watch it. */
  savedText: string;

  /**
   * Rows and columns are 1 to 19, and the line is from 1 to the longer side. Any board but 3x3
   * needs the line's length: five in a row is `new Game(15, 15, 5)`.
   */
  constructor(
    rows = 3,
    columns = 3,
    line = rows === 3 && columns === 3 ? 3 : 0,
    options: { misere?: boolean; first?: Player } = {},
  ) {
    if (options && (typeof options !== "object" || Array.isArray(options))) {
      throw new RefusedError(
        badRules,
        "the options are an object, as in new mnk.Game(3, 3, 3, { misere: true, first: 2 })",
      );
    }
    const { misere = false, first = 1 } = options;
    const values = [
      int32(rows),
      int32(columns),
      int32(line),
      int32(Number(misere)),
      int32(first),
    ] as const;
    check(c.ttt_mnk_check(...values));
    const handle = c.ttt_mnk_game_new(...values);
    this.savedText = readText(c.ttt_mnk_game_save, handle);
    c.ttt_mnk_game_free(handle);
  }

  /** Replays what save() wrote, which is also a game's JSON, or its structured clone. */
  static load(source: string | Game): Game {
    const game = new Game();
    game.savedText = savedTextOf(source, 'a game is its saved text, such as "15x15 5 normal X H7"');
    bench.change(game);
    return game;
  }

  /** The rules, who started, and the moves, such as `"15x15 5 normal X H7 I8"`. */
  save(): string {
    return this.savedText;
  }

  /** A copy that can be changed on its own. */
  clone(): this {
    return copyOf(this);
  }

  get rules(): Rules {
    check(c.ttt_mnk_game_rules(bench.holding(this), buffer));
    const [rows, columns, line, misere] = readIntegers(4) as [number, number, number, number];
    return { rows, columns, line, misere: misere === 1 };
  }

  /** The rows: 0 for an empty cell, or its holder. */
  get board(): number[][] {
    return rowsOf(list(c.ttt_mnk_game_holders, this), this.rules.columns);
  }

  /** The cells played, in order. */
  get moves(): number[] {
    return list(c.ttt_mnk_game_moves, this);
  }

  /** The empty cells, or none once the game is over. */
  get legalMoves(): number[] {
    return list(c.ttt_mnk_game_legal_moves, this);
  }

  /** The cells of the lines that ended the game. In misère they are the loser's. */
  get winningCells(): number[] {
    return list(c.ttt_mnk_game_winning_cells, this);
  }

  /** Who moves next; in a finished game, who would. */
  get toMove(): Player {
    return check(c.ttt_mnk_game_to_move(bench.holding(this))) as Player;
  }

  get outcome(): Outcome {
    return check(c.ttt_mnk_game_outcome(bench.holding(this))) as Outcome;
  }

  get isOver(): boolean {
    return this.outcome !== Outcome.Unfinished;
  }

  /** Plays for whoever is to move. */
  play(cell: number): void {
    bench.change(this, (handle) => c.ttt_mnk_game_play(handle, int32(cell)));
  }

  /** Takes back the last move. */
  undo(): void {
    bench.change(this, (handle) => c.ttt_mnk_game_undo(handle));
  }

  /**
   * Replaces the game by one that reaches these rows, with the order of its moves made up. By
   * default the only player who fits moves, or else player 1.
   */
  setBoard(board: readonly (readonly number[])[], toMove?: Player): void {
    const { rows, columns } = this.rules;
    const mover = toMove === undefined ? 0 : Position.start(toMove).toMove;
    bench.change(this, (handle) =>
      c.ttt_mnk_game_set_board(handle, cBoard(board, rows, columns), rows * columns, mover),
    );
  }

  /** The cell with exactly this name, such as `"H7"`. */
  parseCell(name: string): number {
    // Loading the game uses the buffer too, so it comes first.
    return check(c.ttt_mnk_game_cell_parse(bench.holding(this), cText(name)));
  }

  cellName(cell: number): string {
    return readText(c.ttt_mnk_game_cell_text, bench.holding(this), int32(cell));
  }

  /** The computer's move. Here `Level.Perfect` is only the strongest level: it can be beaten. */
  chooseMove(level: Level, seed?: number): number {
    return check(c.ttt_mnk_game_choose_move(bench.holding(this), int32(level), seedOrRandom(seed)));
  }

  /** The best move found within this many nodes. Any budget gives a legal move. */
  searchMove(nodes: number, seed?: number): number {
    const budget = BigInt(unsigned(nodes, 53, "the number of nodes"));
    return check(c.ttt_mnk_game_search_move(bench.holding(this), budget, seedOrRandom(seed)));
  }

  /** Plays this many random games to the end. */
  playouts(games: number, seed?: number): Tally {
    const count = BigInt(unsigned(games, 53, "the number of games"));
    check(c.ttt_mnk_game_playouts(bench.holding(this), count, seedOrRandom(seed), buffer));
    return readTally();
  }

  /** The exact answer, or a RefusedError with the reason `"unsolved"` if it takes more nodes. */
  solve(nodes = 3_000_000): Solution {
    const value = check(
      c.ttt_mnk_game_solve(
        bench.holding(this),
        BigInt(unsigned(nodes, 53, "the number of nodes")),
        buffer,
      ),
    ) as Value;
    const [move] = readIntegers(1) as [number];
    return { value, move: move < 0 ? null : move };
  }

  /** The board as lines of text. */
  toString(): string {
    return readText(c.ttt_mnk_game_draw, bench.holding(this));
  }

  toJSON(): string {
    return this.savedText;
  }
}
