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

/** It has only the parts that the question asked for. */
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
let script: string | undefined;
let pending: { key: string; answer: Promise<Answer> } | undefined;

/**
 * A question that is asked again, while it is being answered, waits for that answer. Any other gets
 * a new worker. That cancels the last question, whose promise then never settles.
 */
export async function think(question: Question): Promise<Answer> {
  const key = JSON.stringify(question);
  if (pending?.key === key) return pending.answer;
  worker?.terminate();
  pending = undefined;
  if (asClassic(question.game)) return answer(question);
  // If the worker fails, the page answers the question itself, and freezes meanwhile.
  const coming = askWorker(question).catch(() => answer(question));
  pending = { key, answer: coming };
  return coming.finally(() => {
    if (pending?.answer === coming) pending = undefined;
  });
}

function askWorker(question: Question): Promise<Answer> {
  return new Promise((resolve, reject) => {
    script ??= URL.createObjectURL(
      new Blob([document.querySelector("script")?.text ?? ""], { type: "text/javascript" }),
    );
    worker = new Worker(script);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.postMessage(question);
  });
}

/** The worker's side. A game arrives as its structured clone. */
export function answerQuestions(): void {
  onmessage = ({ data }: MessageEvent<Question>) =>
    postMessage(answer({ ...data, game: mnk.Game.load(data.game) }));
}
