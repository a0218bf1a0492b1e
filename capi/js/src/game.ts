import { check, copyOf, int32, members } from "./library.js";
import { c } from "./module.js";
import { Position } from "./position.js";
import { fieldsOf, itemsOf, savedTextOf } from "./stored.js";
import type { Player, Value } from "./values.js";
import { Workbench } from "./workbench.js";

const bench = new Workbench(c.ttt_game_new(0), c.ttt_game_load, c.ttt_game_save);
const emptyBoard = String(new Position());

/** A move that worsened its player's result under best play. Moves count from 1. */
export interface Mistake {
  move: number;
  player: Player;
  cell: number;
  before: Value;
  after: Value;
  best: number[];
}

/** A starting position and the moves since. */
export class Game {
  /** @internal An ordinary property, so that tools can compare, show, clone and watch it. */
  savedText: string;

  /** Starts from a position, or with player 1 or 2 on the empty board. */
  constructor(start: Position | Player = 1) {
    this.savedText =
      start === 1 ? emptyBoard : String(start instanceof Position ? start : Position.start(start));
  }

  /** Replays what save() wrote, a game's parsed JSON, or its structured clone. */
  static load(source: string | Game | { start: string; moves: readonly number[] }): Game {
    const expected = 'a game is its saved text, or an object with a "start" position and "moves"';
    const { start, moves } = fieldsOf(source);
    const cells = itemsOf(moves);
    if (typeof start === "string" && cells) {
      const game = new Game(Position.parse(start));
      for (const cell of cells) game.play(cell as number);
      return game;
    }
    const game = new Game();
    game.savedText = savedTextOf(source, expected);
    bench.change(game);
    return game;
  }

  /** @internal */
  static copiedFrom(reader: number): Game {
    const game = new Game();
    bench.change(game, (handle) => c.ttt_transcript_copy_game(reader, handle));
    return game;
  }

  /** The starting position and then the moves, such as `".../.../... O 4 0 8"`. */
  save(): string {
    return this.savedText;
  }

  /** A copy that can be changed on its own. */
  clone(): this {
    return copyOf(this);
  }

  /** Where the game stands now. */
  get position(): Position {
    return new Position(check(c.ttt_game_position(bench.holding(this))));
  }

  /** Where it stood after this many moves; 0 gives the start. */
  positionAfter(count: number): Position {
    return new Position(check(c.ttt_game_position_after(bench.holding(this), int32(count))));
  }

  /** The cells played since the start. */
  get moves(): number[] {
    return Array.from({ length: check(c.ttt_game_move_count(bench.holding(this))) }, (_, index) =>
      check(c.ttt_game_move(bench.holding(this), index)),
    );
  }

  /** Plays for whoever is to move. If a player is named, a move out of turn is refused. */
  play(cell: number, player?: Player): void {
    bench.change(this, (handle) =>
      player === undefined
        ? c.ttt_game_play(handle, int32(cell))
        : c.ttt_game_play_as(handle, int32(player), int32(cell)),
    );
  }

  /** Takes back the last move. */
  undo(): void {
    bench.change(this, (handle) => c.ttt_game_undo(handle));
  }

  /** Takes back every move. */
  reset(): void {
    bench.change(this, (handle) => c.ttt_game_reset(handle));
  }

  /** The game's mistakes, in order. */
  mistakes(): Mistake[] {
    return members(check(c.ttt_game_mistakes(bench.holding(this)))).map((index) => {
      const at = this.positionAfter(index);
      const cell = check(c.ttt_game_move(bench.holding(this), index));
      const [before, after] = [at.evaluate().value, at.evaluate(cell).value];
      return { move: index + 1, player: at.toMove, cell, before, after, best: at.bestMoves };
    });
  }

  /** The JSON form of a saved game. */
  toJSON(): { start: string; moves: number[] } {
    return { start: String(this.positionAfter(0)), moves: this.moves };
  }
}
