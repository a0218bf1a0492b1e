// Draws a game as a grid of buttons, which the arrow keys move among.
import type { mnk } from "tictactoe";

import { create, enable } from "./dom.js";
import { isLarge } from "./games.js";

/** What to show on an empty cell. `text` must say whatever the style's colour does. */
export interface Note {
  style: string;
  text: string;
}

export const markOf = (player: number): string => (player === 1 ? "X" : "O");

const shapes = [
  "",
  '<svg viewBox="0 0 10 10" aria-hidden="true"><path d="M2.8 2.8l4.4 4.4m0-4.4L2.8 7.2"/></svg>',
  '<svg viewBox="0 0 10 10" aria-hidden="true"><circle cx="5" cy="5" r="2.5"/></svg>',
];

export class Board {
  #cells: HTMLButtonElement[] = [];
  #columns = 0;

  constructor(
    readonly element: HTMLElement,
    readonly onChoose: (cell: number) => void = () => undefined,
  ) {}

  show(game: mnk.Game, playable: boolean, notes = new Map<number, Note>()): void {
    if (game.rules.columns !== this.#columns) this.#layOut(game);
    const [holders, line, last] = [game.board.flat(), game.winningCells, game.moves.at(-1)];
    this.#cells.forEach((button, cell) => {
      const [holder, note] = [holders[cell] ?? 0, notes.get(cell)];
      const flags = { last: cell === last, winning: line.includes(cell) };
      const label = [
        game.cellName(cell),
        holder ? markOf(holder) : "empty",
        note?.text.replace("?", "not proved"),
        flags.last && "last move",
        flags.winning && "in the line",
      ]
        .filter(Boolean)
        .join(", ");
      enable(button, playable && !holder);
      button.className = holder ? markOf(holder).toLowerCase() : (note?.style ?? "");
      for (const [name, isSet] of Object.entries(flags)) button.classList.toggle(name, isSet);
      if (button.ariaLabel === label) return;
      button.ariaLabel = label;
      button.innerHTML = shapes[holder] ?? "";
      button.append(note?.text.slice(0, isLarge(game) ? 1 : undefined).replace(", ", "\n") ?? "");
    });
  }

  focus(): void {
    this.#cells.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  #layOut(game: mnk.Game): void {
    const { rows, columns } = game.rules;
    this.#columns = columns;
    this.#cells = Array.from({ length: rows * columns }, (_, cell) => this.#createCell(cell));
    this.#cells[Math.floor(rows / 2) * columns + Math.floor(columns / 2)]?.setAttribute(
      "tabindex",
      "0",
    );

    const heading = (text: string, className = "") =>
      Object.assign(create("span", text), { className, ariaHidden: "true" });
    this.element.replaceChildren(heading(""));
    for (let column = 0; column < columns; ++column)
      this.element.append(heading(game.cellName(column).slice(1)));
    this.#cells.forEach((button, cell) => {
      if (cell % columns === 0)
        this.element.append(heading(game.cellName(cell).slice(0, 1), "row"));
      this.element.append(button);
    });
    this.element.style.setProperty("--columns", String(columns));
    this.element.classList.toggle("large", isLarge(game));
  }

  // The board is one stop for the Tab key: the cell that last had the focus.
  #createCell(cell: number): HTMLButtonElement {
    const button = create("button");
    button.tabIndex = -1;
    button.onfocus = () => {
      for (const other of this.#cells) other.tabIndex = other === button ? 0 : -1;
    };
    button.onclick = () => {
      if (button.ariaDisabled !== "true") this.onChoose(cell);
    };
    button.onkeydown = (event) => {
      const columns = this.#columns;
      const steps: Record<string, number> = {
        ArrowUp: -columns,
        ArrowDown: columns,
        ArrowLeft: cell % columns > 0 ? -1 : 0,
        ArrowRight: cell % columns < columns - 1 ? 1 : 0,
      };
      const step = steps[event.key];
      if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#cells[cell + step]?.focus();
    };
    return button;
  }
}
