// Turns folders into rows, by the rules of ttt-file-runner's folders.cpp and in the same two passes.
import type { Entry } from "./files.js";
import { endsIn, isHidden, objectionTo } from "./names.js";
import { complaintAbout, isGradebook } from "./recognise.js";

const maxFiles = 1_000; // Only the files that would be read count towards this.
const maxRows = 10_000;
export const unreadable = "the browser could not read it";

export interface Source {
  name: string;
  /** The file's bytes, or why it cannot be used. */
  content: Blob | string;
}

export interface Selection {
  sources: Source[];
  /** The names of the gradebooks that were left out. */
  gradebooks: string[];
}

interface Scanned {
  entry: Entry;
  /** Whether the file's name has the ending, or the folder may hold such a file at any depth. */
  matches: boolean;
  /** What a folder holds, unless it could not be listed. */
  inside?: Scanned[];
}

// The runner's order is that of the names' bytes.
function sorted(entries: Entry[]): Entry[] {
  const encoder = new TextEncoder();
  return entries
    .map((entry) => ({ entry, key: String.fromCharCode(...encoder.encode(entry.name)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ entry }) => entry);
}

// Whether two or more of its files match, or two or more of its subfolders.
function isClass(inside: Scanned[]): boolean {
  const matching = inside.filter(({ matches }) => matches);
  const files = matching.filter(({ entry }) => "open" in entry).length;
  return files >= 2 || matching.length - files >= 2;
}

const opensAsGradebook = (open: () => Promise<File>) =>
  open()
    .then(isGradebook)
    .catch(() => false);

// The first pass opens no file. It gives nothing, and stops early, if too many files would be read.
async function scanAll(given: Entry[], only: string): Promise<Scanned[] | undefined> {
  let files = 0;
  async function scan(entries: Entry[], areGiven: boolean): Promise<Scanned[]> {
    const scanned: Scanned[] = [];
    for (const entry of sorted(entries)) {
      if (files > maxFiles) break;
      // macOS unpacks `__MACOSX` beside the students' folders, so it is easily selected with them.
      if (areGiven ? entry.name === "__MACOSX" : isHidden(entry.name)) continue;
      if ("open" in entry) {
        scanned.push({ entry, matches: endsIn(entry.name, only) });
        if (areGiven || !objectionTo(entry.name, only)) ++files;
        continue;
      }
      const listed = await entry.list().catch(() => undefined);
      const inside = listed && (await scan(listed, false));
      const matches = only === "" || !inside || inside.some((inner) => inner.matches);
      scanned.push({ entry, matches, inside: matches ? inside : [] });
    }
    return scanned;
  }
  const scanned = await scan(given, true);
  return files > maxFiles ? undefined : scanned;
}

/** A source for each row, with `only` as the runner's --only. It gives nothing if there are too many. */
export async function select(given: Entry[], only: string): Promise<Selection | undefined> {
  const [sources, gradebooks]: [Source[], string[]] = [[], []];

  async function addFile(open: () => Promise<File>, name: string): Promise<void> {
    try {
      const file = await open();
      sources.push({ name, content: (await complaintAbout(file)) ?? file });
    } catch {
      sources.push({ name, content: unreadable });
    }
  }

  async function addFileInFolder(
    open: () => Promise<File>,
    name: string,
    path: string,
  ): Promise<void> {
    const objection = objectionTo(name, only);
    const mayBeGradebook = objection === "" || endsIn(name, ".csv");
    if (mayBeGradebook && (await opensAsGradebook(open))) gradebooks.push(path);
    else if (objection) sources.push({ name: path, content: objection });
    else await addFile(open, path);
  }

  async function addFolder({ inside }: Scanned, name: string, isInClass: boolean): Promise<void> {
    if (!inside) return void sources.push({ name, content: unreadable });
    const [rowsBefore, holdsClass] = [sources.length, isClass(inside)];
    const isProject = isInClass && !holdsClass;
    for (const inner of inside) {
      if (sources.length > maxRows) return;
      if (isProject && !inner.matches) continue;
      const [{ entry }, path] = [inner, `${name}/${inner.entry.name}`];
      if ("open" in entry) await addFileInFolder(entry.open, entry.name, path);
      else await addFolder(inner, path, isInClass || holdsClass);
    }
    if (sources.length > rowsBefore) return;
    const which = only === "" ? "to referee" : `whose names end in ${only}`;
    sources.push({ name, content: `this is a folder with no files ${which}` });
  }

  const scanned = await scanAll(given, only);
  if (!scanned) return undefined;
  const givenAreClass = isClass(scanned);
  for (const each of scanned) {
    const { entry } = each;
    if ("open" in entry) await addFile(entry.open, entry.name);
    else await addFolder(each, entry.name, givenAreClass);
  }
  return sources.length > maxRows ? undefined : { sources, gradebooks };
}
