// The page's whole state, and the address that holds it.
import { mnk } from "tictactoe";

export interface State {
  /** Every move, including those after the place that is shown. */
  game: mnk.Game;
  /** How many of the moves are shown. */
  at: number;
  opponent: string;
  learn: boolean;
  /** Whether the move after the place is shown as a mistake. */
  review: boolean;
  view: string;
}

export const freshState = (): State => ({
  game: new mnk.Game(),
  at: 0,
  opponent: "medium",
  learn: false,
  review: false,
  view: "play",
});

/** It starts with a version and closes with `end`, so a link that was cut short can be recognised. */
export function addressOf({ game, at, opponent, learn, review, view }: State): string {
  const fields = new URLSearchParams({ v: "2", game: game.save(), opponent });
  if (at < game.moves.length) fields.set("at", String(at));
  if (review) fields.set("review", "on");
  if (learn) fields.set("learn", "on");
  if (view !== "play") fields.set("view", view);
  return `#${fields}&end`;
}

/** The state in an address, and anything to tell the player. `offers` knows the page's choices. */
export function readAddress(hash: string, offers: (state: State) => boolean): [State, string] {
  const refused = (why: string): [State, string] => [
    freshState(),
    `This link ${why}. You can repair it in the address bar, or play a new game.`,
  ];
  if (hash === "") return [freshState(), ""];

  // A link at the end of a sentence often takes the punctuation with it.
  const fields = new URLSearchParams(hash.slice(1).replace(/([.,;:!?)\]'"]|%22|%3E)+$/, ""));
  // Release 1.1 wrote only the game and the opponent.
  if ((fields.has("v") || !fields.has("game")) && !fields.has("end"))
    return refused("is incomplete, and may have been cut short");
  let game: mnk.Game;
  try {
    game = mnk.Game.load(fields.get("game") ?? "");
  } catch {
    return refused("holds a game that cannot be played");
  }
  const at = fields.get("at") ?? String(game.moves.length);
  const state = {
    game,
    at: Number(at),
    opponent: fields.get("opponent") ?? "person",
    learn: fields.get("learn") === "on",
    review: fields.get("review") === "on",
    view: fields.get("view") ?? "play",
  };
  if (!/^\d+$/.test(at) || state.at > game.moves.length)
    return refused("points to a move that its game does not have");
  if (!offers(state))
    return refused("asks for a board or an opponent that this page does not have");
  return [
    state,
    fields.has("opponent")
      ? ""
      : "This link names no opponent, so it may have been cut short. Two people can play on from here.",
  ];
}

let retry: number | undefined;
let newEntryIsDue = false;

/** With `newEntry`, the browser's Back button returns to the address that this one follows. */
export function writeAddress(state: State, newEntry: boolean): void {
  forgetUnwritten(newEntryIsDue || newEntry);
  const address = addressOf(state);
  try {
    const isNew = newEntryIsDue && address !== location.hash;
    history[isNew ? "pushState" : "replaceState"](null, "", address);
  } catch {
    // Browsers limit how often a page may do this. Safari throws, and Chromium ignores the call.
  }
  if (address === location.hash) newEntryIsDue = false;
  else retry = setTimeout(() => writeAddress(state, false), 1000);
}

export function forgetUnwritten(keepNewEntry = false): void {
  clearTimeout(retry);
  newEntryIsDue = keepNewEntry;
}
