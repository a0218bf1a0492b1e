// Small helpers. Text reaches the page only as text nodes, so nothing in it can become markup.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Leaves an unchanged text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Unlike `disabled`, this keeps the keyboard's focus on a button. */
export function enable(element: HTMLElement, enabled: boolean): void {
  element.setAttribute("aria-disabled", String(!enabled));
}

export function onClick(id: string, action: () => void): void {
  byId(id).onclick = () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") action();
  };
}

/** Fills a list with buttons, of which one may be the current. The focus keeps its place. */
export function showChoices(
  id: string,
  choices: { text: string; current: boolean; choose: () => void }[],
): void {
  const focused = [...byId(id).querySelectorAll("button")].findIndex(
    (button) => button === document.activeElement,
  );
  const buttons = choices.map(({ text, current, choose }) => {
    const button = create("button", text);
    button.setAttribute("aria-current", String(current));
    button.onclick = choose;
    return button;
  });
  byId(id).replaceChildren(...buttons.map((button) => create("li", button)));
  buttons[focused]?.focus({ preventScroll: true });
}

export function showNotes(id: string, notes: string[]): void {
  byId(id).replaceChildren(...notes.map((note) => create("li", note)));
}

/** Lets the browser draw and take clicks, in the middle of long work. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "1, 2, 3, 4, 5 and 25 more". */
export function firstFewOf(items: (string | number)[]): string {
  const more = items.length > 5 ? ` and ${(items.length - 5).toLocaleString("en")} more` : "";
  return items.slice(0, 5).join(", ") + more;
}
