// Proves what it can of each legal move's result. The work is bounded by nodes and not by time, so a
// position gives the same answer on every machine.
import { type mnk, RefusedError, Value } from "tictactoe";

import { isLarge } from "./games.js";

/** For the player who makes the move. A cell that could not be proved is left out. */
export type Results = Map<number, Value>;

// The free cell that is farthest from every mark.
function farCell({ legalMoves, moves, rules: { columns } }: mnk.Game): number {
  const apart = (a: number, b: number) =>
    Math.hypot(Math.floor(a / columns) - Math.floor(b / columns), (a % columns) - (b % columns));
  const room = legalMoves.map((cell) => Math.min(...moves.map((mark) => apart(cell, mark))));
  return legalMoves[room.indexOf(Math.max(...room))] ?? 0;
}

export function resultsOf(game: mnk.Game): Results {
  const results: Results = new Map();
  function prove(cell: number, nodes: number): void {
    const next = game.clone();
    next.play(cell);
    try {
      results.set(cell, (Value.Win - next.solve(nodes).value) as Value);
    } catch (error) {
      if (!(error instanceof RefusedError && error.reason === "unsolved")) throw error;
    }
  }

  // A node costs several times more on a large board.
  const [first, mostInRound] = isLarge(game) ? [600, 550_000] : [20_000, 4_000_000];
  // A move far from the marks is much like a pass, so it loses if the other side has a threat. It gets
  // a second round's nodes now, to see if that round can prove anything, and a deep search at the end.
  const far = farCell(game);
  if (isLarge(game)) prove(far, 4 * first);
  // Each round searches the unproved cells for longer, if the last proved any and they are few enough.
  for (let nodes = first, known = 0; nodes <= 64 * first; nodes *= 4, known = results.size) {
    const unproved = game.legalMoves.filter((cell) => !results.has(cell));
    if (nodes * unproved.length > mostInRound) break;
    for (const cell of unproved) prove(cell, nodes);
    if (results.size === known) break;
  }
  if (isLarge(game) && results.size === 0) prove(far, 100_000);
  return results;
}
