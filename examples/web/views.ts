// The page has two views, which are drawn from one state. It holds no rules of the game: the
// package answers every question.
import { forgetUnwritten, readAddress, type State, writeAddress } from "./address.js";
import { byId, onClick } from "./dom.js";
import { droppedFiles } from "./files.js";
import { showPlay, showProblem, startPlay } from "./play.js";
import { readFiles, startReferee } from "./referee.js";
import { offers } from "./settings.js";

const views = ["play", "referee"];
let state: State;
let gameId = 0; // Entries in the browser's history that show the same game share this id.
let addressNeedsRepair = false;

function show(problem: string): void {
  addressNeedsRepair = problem !== "";
  for (const view of views) {
    byId(view).hidden = view !== state.view;
    byId(`show-${view}`).ariaPressed = String(view === state.view);
  }
  void showPlay(state);
  showProblem(problem);
}

function change(changes: Partial<State>, losesGame = false): void {
  const leavesView = (changes.view ?? state.view) !== state.view;
  // The entry that is being left needs the id too, and lacks it if it came from a link.
  if (leavesView && !addressNeedsRepair) writeAddress(state, gameId, false);
  if (losesGame || addressNeedsRepair) gameId = Math.random();
  state = { ...state, ...changes };
  writeAddress(state, gameId, losesGame || leavesView || addressNeedsRepair);
  show("");
}

function followAddress(): void {
  forgetUnwritten();
  const [found, problem] = readAddress(location.hash, offers);
  if (history.state === gameId && `${state.game.save()} `.startsWith(`${found.game.save()} `)) {
    // Back or Forward has changed only the view. This entry's copy of the game may be old, and it has
    // no move that the game on show lacks.
    state = { ...state, view: found.view };
    writeAddress(state, gameId, false);
  } else {
    [state, gameId] = [found, (history.state as number | null) ?? Math.random()];
  }
  show(problem);
}

for (const view of views) onClick(`show-${view}`, () => change({ view }));
addEventListener("hashchange", followAddress);

// Files may be dropped anywhere.
for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (state.view !== "referee") change({ view: "referee" });
    byId("referee").classList.toggle("dropping", type === "dragover");
    if (type === "drop") void readFiles(droppedFiles(event.dataTransfer));
  });
}

startPlay(change);
startReferee();
followAddress();
byId("not-started").remove();
