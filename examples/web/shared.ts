// Finds what all of a class's names have in common, so that the table can show it once.

export interface Shared {
  /** With its last slash. */
  folder: string;
  /** What comes next in every name, and what every name ends in. Neither splits a word. */
  start: string;
  end: string;
}

// The longest start of the first text that all the texts have, and that `wanted` then matches.
function sharedStart(texts: string[], wanted: RegExp): string {
  const [first = ""] = texts;
  let length = first.length;
  for (const text of texts) {
    // A name must keep something of its own.
    length = Math.min(length, text.length - 1);
    while (length > 0 && !text.startsWith(first.slice(0, length))) --length;
  }
  return wanted.exec(first.slice(0, length))?.[0] ?? "";
}

const reversed = (text: string) => text.split("").reverse().join("");

export function sharedBy(names: string[]): Shared {
  const folder = sharedStart(names, /^.*\//s);
  if (names.length < 2) return { folder, start: "", end: "" };
  const inFolder = names.map((name) => name.slice(folder.length));
  const start = sharedStart(inFolder, /^.*[ _-]/s);
  const rests = inFolder.map((name) => reversed(name.slice(start.length)));
  return { folder, start, end: reversed(sharedStart(rests, /^.*[ _./]/s)) };
}
