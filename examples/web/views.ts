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
let needsRepair = false; // Such an address is left as it is, for the user to repair.

function show(): void {
  for (const view of views) {
    byId(view).hidden = view !== state.view;
    byId(`show-${view}`).ariaPressed = String(view === state.view);
  }
  void showPlay(state);
}

// Each entry of the browser's history holds one game. So a change adds an entry only if it would
// otherwise overwrite moves, or an address that needs repair.
function change(changes: Partial<State>, losesGame = false): void {
  state = { ...state, ...changes };
  writeAddress(state, losesGame || needsRepair);
  needsRepair = false;
  showProblem("");
  show();
}

function changeView(view: string): void {
  state = { ...state, view };
  if (!needsRepair) writeAddress(state, false);
  if (view !== "play") showProblem("");
  show();
}

function followAddress(): void {
  forgetUnwritten();
  const [found, problem] = readAddress(location.hash, offers);
  [state, needsRepair] = [found, problem !== ""];
  show();
  showProblem(problem);
}

for (const view of views) onClick(`show-${view}`, () => changeView(view));
// `hashchange` comes a moment later, and a move by the computer could overwrite the entry meanwhile.
addEventListener("popstate", followAddress);

// Files may be dropped anywhere.
for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (state.view !== "referee") changeView("referee");
    byId("referee").classList.toggle("dropping", type === "dragover");
    if (type === "drop") void readFiles(droppedFiles(event.dataTransfer));
  });
}

startPlay(change);
startReferee();
followAddress();
byId("not-started").remove();
