// Turns folders into the hand-ins in them, by the rules of ttt-file-runner's folders.cpp.
import type { Entry } from "./files.js";
import { complaintAbout, isGradebook } from "./recognise.js";

export const maxFiles = 1_000;
export const unreadable = "the browser could not read it";

const hidden = /^\.(?! )|^~\$|^(__macosx|thumbs\.db|desktop\.ini|icon\r)$|zone\.identifier$/i;

export interface Source {
  name: string;
  /** The file's bytes, or why it cannot be used. */
  content: Blob | string;
}

// The runner's order is that of the names' bytes.
function sorted(entries: Entry[]): Entry[] {
  const encoder = new TextEncoder();
  return entries
    .map((entry) => ({ entry, key: String.fromCharCode(...encoder.encode(entry.name)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ entry }) => entry);
}

// Like the runner, this changes only a to z.
const upperCase = (text: string) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase());

// The folders to look into, and the files that get a row. Past the limit, no more files are opened.
async function wantedOf(entries: Entry[], only: string): Promise<Entry[]> {
  const wanted = [];
  for (const entry of sorted(entries.filter(({ name }) => !hidden.test(name)))) {
    if ("open" in entry) {
      if (!upperCase(entry.name).endsWith(upperCase(only))) continue;
      const opening = wanted.length <= maxFiles ? entry.open() : undefined;
      if (await opening?.then(isGradebook).catch(() => false)) continue;
    }
    wanted.push(entry);
  }
  return wanted;
}

/** A source for each row, with `only` as the runner's --only. It stops once there are too many. */
export async function select(given: Entry[], only: string): Promise<Source[]> {
  const sources: Source[] = [];

  // The class's folder has the depth 0, and so has a folder that is alone in it. A student's has 1.
  async function add(entry: Entry, name: string, depth: number): Promise<void> {
    if (sources.length > maxFiles) return;
    const countBefore = sources.length;
    try {
      if ("open" in entry) {
        const file = await entry.open();
        sources.push({ name, content: (await complaintAbout(file)) ?? file });
      } else {
        const wanted = await wantedOf(await entry.list(), only);
        const inner = depth === 0 && wanted.length === 1 ? 0 : depth + 1;
        for (const child of wanted) await add(child, `${name}/${child.name}`, inner);
      }
    } catch {
      sources.push({ name, content: unreadable });
    }
    if (depth > 1 || sources.length > countBefore) return;
    const which = only === "" ? "to referee" : `whose names end in ${only}`;
    sources.push({ name, content: `this is a folder with no files ${which}` });
  }

  // macOS unpacks this beside the students' folders, so it is easily selected with them.
  for (const entry of sorted(given)) if (entry.name !== "__MACOSX") await add(entry, entry.name, 0);
  return sources;
}
