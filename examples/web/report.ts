// Referees one file a little at a time, and keeps what the page shows of it.
import { type Finding, type Game, referee, RefusedError } from "tictactoe";

import { pause } from "./dom.js";
import { type Source, unreadable } from "./folders.js";
import { maxFileSize } from "./recognise.js";

const notesPerGame = 100;

/** A game, or the lines outside any. All refused lines are counted, but only so many are kept. */
export interface Stretch {
  saved: string;
  refused: number;
  notes: string[];
}

let lastPause = 0;

export class Report {
  readonly games: Stretch[] = [];
  /** The refused lines of titles and footers. */
  readonly outside: Stretch = { saved: "", refused: 0, notes: [] };
  /** The line numbers of each warning. */
  readonly warnings = new Map<string, number[]>();
  /** Games, by Outcome. */
  readonly outcomes: [number, number, number, number] = [0, 0, 0, 0];
  /** The lines of results.jsonl. */
  readonly results: string[] = [];
  /** What there is to read, unless the file is already known to be unusable. */
  readonly content?: Blob;
  refused = 0;
  mistakes = 0;
  /** Why the file could not be refereed, if it could not. */
  failure = "";
  #stretch: Stretch = { saved: "", refused: 0, notes: [] };

  constructor(
    readonly source: Source,
    readonly maxNotes: number,
  ) {
    const { content } = source;
    if (typeof content === "string") this.failure = content;
    else if (content.size > maxFileSize)
      this.failure = "this is over 16 MB; split it, or use ttt-file-runner, which has no limit";
    else this.content = content;
  }

  /** It returns early once `goOn` says no. */
  async read(goOn: () => boolean): Promise<void> {
    if (!this.content) return;
    try {
      for (const found of referee(await this.content.arrayBuffer())) {
        this.#add(found);
        if (performance.now() - lastPause < 20) continue;
        await pause();
        if (!goOn()) return;
        lastPause = performance.now();
      }
    } catch (error) {
      this.failure = error instanceof RefusedError ? error.message : unreadable;
      // The games that came before a failure do not count.
      this.games.length = this.results.length = this.mistakes = 0;
      this.outcomes.fill(0);
    }
  }

  #add(found: Finding): void {
    if (found.kind === "refusal") {
      const shown = ++this.refused <= this.maxNotes && this.#stretch.refused < notesPerGame;
      ++this.#stretch.refused;
      if (shown) this.#stretch.notes.push(`Line ${found.line}: ${found.message}`);
    } else if (found.kind === "notice") {
      const lines = this.warnings.get(found.message) ?? [];
      lines.push(found.line);
      this.warnings.set(found.message, lines);
    } else {
      if (found.kind === "game") {
        this.#addGame(found.game);
      } else {
        this.outside.refused += this.#stretch.refused;
        this.outside.notes.push(...this.#stretch.notes);
      }
      this.#stretch = { saved: "", refused: 0, notes: [] };
    }
  }

  #addGame(game: Game): void {
    const position = game.position;
    let line = boardLines.get(position.packed);
    if (!line) boardLines.set(position.packed, (line = JSON.stringify(position.board) + "\n"));
    this.results.push(line);
    this.games.push({ ...this.#stretch, saved: game.save() });
    this.mistakes += game.mistakes().length;
    ++this.outcomes[position.outcome];
  }
}

const boardLines = new Map<number, string>();
