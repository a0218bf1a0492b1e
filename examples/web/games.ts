// Other views of a game. None of these changes the game that it is given.
import { Game, type mnk, type Player } from "tictactoe";

/** The game after its first `count` moves. */
export function gameAt(game: mnk.Game, count: number): mnk.Game {
  const earlier = game.clone();
  for (let moves = game.moves.length; moves > count; --moves) earlier.undo();
  return earlier;
}

export const firstPlayer = (game: mnk.Game): Player => gameAt(game, 0).toMove;

/** On a large board, a cell has room for only one letter, and a game seldom ends in a draw. */
export const isLarge = (game: mnk.Game): boolean => game.rules.columns > 5;

/** The game as ordinary tic-tac-toe, if it is that. Only there can the library explain a move. */
export function asClassic(game: mnk.Game): Game | undefined {
  const { rows, columns, line, misere } = game.rules;
  if (rows !== 3 || columns !== 3 || line !== 3 || misere) return undefined;
  const classic = new Game(firstPlayer(game));
  for (const cell of game.moves) classic.play(cell);
  return classic;
}
