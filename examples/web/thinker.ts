// On a bigger board an answer takes a search, so a worker finds it while the page goes on.
import { Level, mnk } from "tictactoe";

import { asClassic } from "./games.js";
import { type Results, resultsOf } from "./results.js";

/** Asks for an opponent's move, for each legal move's result, or for both. */
interface Question {
  game: mnk.Game;
  opponent?: string;
  results?: boolean;
}

/** It holds what was asked for. */
export interface Answer {
  move?: number;
  results?: Results;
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

function answer({ game, opponent, results }: Question): Answer {
  return {
    ...(opponent && { move: moveOf(game, opponent) }),
    ...(results && { results: resultsOf(game) }),
  };
}

let worker: Worker | undefined;
let isBusy = false;
let patience: number | undefined;

/** A new question cancels the last, whose promise then never settles. */
export async function think(question: Question): Promise<Answer> {
  if (isBusy) stopWorker();
  if (!asClassic(question.game)) {
    try {
      return await askWorker(question);
    } catch {
      // The page answers this question itself, and freezes meanwhile. The next tries a new worker.
      stopWorker();
    }
  }
  return answer(question);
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
      isBusy = false;
      resolve(data);
    };
    worker.postMessage(question);
    isBusy = true;
    // A game cannot go on without its move. Results can be waited for, however slow the machine is.
    if (!question.results) patience = setTimeout(reject, 15_000);
  });
}

function stopWorker(): void {
  clearTimeout(patience);
  worker?.terminate();
  [worker, isBusy] = [undefined, false];
}

/** The worker's side. A game arrives as its structured clone. */
export function answerQuestions(): void {
  onmessage = ({ data }: MessageEvent<Question>) =>
    postMessage(answer({ ...data, game: mnk.Game.load(data.game) }));
}
