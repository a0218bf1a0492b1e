// Lists a finished game's mistakes, and steps from one to the next.
import { type Mistake, Value } from "tictactoe";

import type { State } from "./address.js";
import { byId, enable, onClick, pause, setText, showChoices } from "./dom.js";
import { asClassic } from "./games.js";
import { type Advice, costOf, describe, moveOf, review } from "./learn.js";

// The board may be out of view. If showing it moves the buttons that were tapped, the second half of
// a double tap must not land on whatever is there now, which may be "New game".
async function showBoardAfter(tappedId: string, action: () => void): Promise<void> {
  const place = () => byId(tappedId).getBoundingClientRect().top;
  const before = place();
  action();
  byId("talk").scrollIntoView({ block: "nearest" });
  if (place() === before) return;
  document.body.style.pointerEvents = "none";
  await pause(600);
  document.body.style.pointerEvents = "";
}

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
  const choose = (tappedId: string, { move }: Mistake) =>
    void showBoardAfter(tappedId, () => change({ at: move - 1, review: true }));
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
      choose: () => choose("mistakes", mistake),
    })),
  );

  // From the end of the game, "next" goes round to the first mistake.
  const at = game?.moves.length === state.at ? 0 : state.at;
  for (const [id, mistake] of [
    ["previous-mistake", mistakes.findLast(({ move }) => move <= state.at)],
    ["next-mistake", mistakes.find((next) => next.move > at && next !== chosen)],
  ] as const) {
    enable(byId(id), mistake !== undefined);
    onClick(id, () => mistake && choose(id, mistake));
  }
  if (!game || !chosen) return undefined;
  const { notes, remark } = review(chosen, game);
  const owners = state.opponent === "person" ? ["X's", "O's"] : ["Your", "Computer's"];
  return {
    caption: `Mistake ${mistakes.indexOf(chosen) + 1} of ${mistakes.length} ${costOf(chosen)}`,
    title: `${owners[chosen.player - 1]} mistake`,
    notes,
    remark: chosen.after === Value.Loss ? remark : `${moveOf(chosen)} missed a win. ${remark}`,
  };
}
