// Lists a finished game's mistakes, and steps from one to the next. Choosing one never scrolls the
// page, so nothing moves under the pointer.
import { type Mistake, Value } from "tictactoe";

import type { State } from "./address.js";
import { markOf } from "./board.js";
import { byId, enable, onClick, setText, showChoices } from "./dom.js";
import { asClassic } from "./games.js";
import { type Advice, costOf, describe, moveOf, review } from "./learn.js";

/** What to show of the mistake that is under review. */
interface Review extends Advice {
  caption: string;
  title: string;
}

export function showMistakes(
  state: State,
  change: (changes: Partial<State>) => void,
): Review | undefined {
  const game = asClassic(state.game);
  const mistakes = game?.position.isOver ? game.mistakes() : [];
  const chosen = mistakes.find(({ move }) => state.review && move === state.at + 1);
  const choose = ({ move }: Mistake) => change({ at: move - 1, review: true });
  byId("review").hidden = !game?.position.isOver;
  byId("steps").hidden = mistakes.length === 0;
  setText(
    "review-summary",
    mistakes.length > 0 ? "Choose a move to see that moment." : "Neither side gave anything away.",
  );
  showChoices(
    "mistakes",
    mistakes.map((mistake) => ({
      text: describe(mistake),
      current: mistake === chosen,
      choose: () => choose(mistake),
    })),
  );

  // From the end of the game, "next" goes round to the first mistake.
  const at = game?.moves.length === state.at ? 0 : state.at;
  for (const [id, mistake] of [
    ["previous-mistake", mistakes.findLast(({ move }) => move <= state.at)],
    ["next-mistake", mistakes.find((next) => next.move > at && next !== chosen)],
  ] as const) {
    enable(byId(id), mistake !== undefined);
    onClick(id, () => mistake && choose(mistake));
  }
  if (!game || !chosen) return undefined;
  const { notes, remark } = review(chosen, game);
  const best = state.game.cellName(Math.min(...game.positionAfter(state.at).hintMoves));
  const missed =
    chosen.before === Value.Win ? ` ${markOf(chosen.player)} missed a win at ${best}.` : "";
  const owners = state.opponent === "person" ? ["X's", "O's"] : ["Your", "Computer's"];
  return {
    caption: `Mistake ${mistakes.indexOf(chosen) + 1} of ${mistakes.length} ${costOf(chosen)}`,
    title: `${owners[chosen.player - 1]} mistake`,
    notes,
    remark:
      chosen.after === Value.Loss ? remark + missed : `${moveOf(chosen)} missed a win. ${remark}`,
  };
}
