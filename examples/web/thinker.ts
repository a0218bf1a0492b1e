// On a bigger board an answer takes a search, so a worker finds it while the page goes on.
import { Level, mnk, RefusedError, Value } from "tictactoe";

import { asClassic, isLarge } from "./games.js";

/** Asks for an opponent's move, for each legal move's result, or for both. */
interface Question {
  game: mnk.Game;
  opponent?: string;
  results?: boolean;
}

/** The results are for the player who makes the move. Those that took too long are left out. */
export interface Answer {
  move: number;
  results: Map<number, Value>;
}

const levels: Record<string, Level> = {
  random: Level.Random,
  easy: Level.Easy,
  medium: Level.Medium,
  top: Level.Perfect,
};
const budgets: Record<string, number> = { hard: 1_000, harder: 10_000 };

function moveOf(game: mnk.Game, opponent: string): number {
  const level = levels[opponent];
  if (level === undefined) return game.searchMove(budgets[opponent] ?? 0);
  return (asClassic(game)?.position ?? game).chooseMove(level);
}

function resultOf(game: mnk.Game, cell: number, nodes: number): Value | undefined {
  const next = game.clone();
  next.play(cell);
  try {
    return (Value.Win - next.solve(nodes).value) as Value;
  } catch (error) {
    if (error instanceof RefusedError && error.reason === "unsolved") return undefined;
    throw error;
  }
}

// Every cell gets a quick search, even with no time allowed. Unproved cells then get longer ones, for
// as long as each round proves some and there is time. A fifth round could spend seconds on one cell.
function resultsOf(game: mnk.Game, milliseconds: number): Map<number, Value> {
  const results = new Map<number, Value>();
  const [nodes, deadline] = [isLarge(game) ? 600 : 20_000, performance.now() + milliseconds];
  for (const factor of [1, 4, 16, 64]) {
    const known = results.size;
    for (const cell of game.legalMoves.filter((cell) => !results.has(cell))) {
      if (factor > 1 && performance.now() >= deadline) return results;
      const value = resultOf(game, cell, factor * nodes);
      if (value !== undefined) results.set(cell, value);
    }
    if (results.size === known) break;
  }
  return results;
}

function answer({ game, opponent, results }: Question, milliseconds: number): Answer {
  return {
    move: opponent ? moveOf(game, opponent) : -1,
    results: results ? resultsOf(game, milliseconds) : new Map(),
  };
}

let worker: Worker | undefined;
let patience: number | undefined; // The timer that runs while the worker is busy.

/** A new question cancels the last, whose promise then never settles. */
export async function think(question: Question): Promise<Answer> {
  if (patience !== undefined) stopWorker();
  if (!asClassic(question.game)) {
    try {
      return await askWorker(question);
    } catch {
      // The page answers this question itself, and freezes meanwhile. The next tries a new worker.
      stopWorker();
    }
  }
  return answer(question, 0);
}

let script: string | undefined;

function askWorker(question: Question): Promise<Answer> {
  return new Promise((resolve, reject) => {
    script ??= URL.createObjectURL(
      new Blob([document.querySelector("script")?.text ?? ""], { type: "text/javascript" }),
    );
    worker ??= new Worker(script);
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      clearTimeout(patience);
      patience = undefined;
      resolve(data);
    };
    worker.postMessage(question);
    patience = setTimeout(reject, 15_000);
  });
}

function stopWorker(): void {
  clearTimeout(patience);
  worker?.terminate();
  worker = patience = undefined;
}

/** The worker's side. A game arrives as its structured clone. */
export function answerQuestions(): void {
  onmessage = ({ data }: MessageEvent<Question>) =>
    postMessage(answer({ ...data, game: mnk.Game.load(data.game) }, 2_500));
}
