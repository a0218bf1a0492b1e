// Collects the files that were dropped or chosen, as `ttt-file-runner --recursive` does.
import { complaintAbout, headOf, isOutput } from "./recognise.js";

export const maxFiles = 1_000;
export const maxFileSize = 16_000_000;
export const unreadable = "the browser could not read it";

const hidden = /^\.|^(__macosx|thumbs\.db|desktop\.ini)$|zone\.identifier$/i;

export interface Source {
  name: string;
  /** The file's bytes, or why it cannot be used. */
  content: Blob | string;
}

export interface Selection {
  sources: Source[];
  /** The results and gradebooks that were left out. */
  outputs: string[];
  /** Whether the browser may have left out files without saying so. */
  mayLackFiles: boolean;
}

/** A file or a folder, in whichever way the browser gives it. */
type Entry = { name: string } & ({ open(): Promise<File> } | { list(): Promise<Entry[]> });

// The runner's order is that of the names' bytes.
function sorted(entries: Entry[]): Entry[] {
  const encoder = new TextEncoder();
  return entries
    .map((entry) => ({ entry, key: String.fromCharCode(...encoder.encode(entry.name)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ entry }) => entry);
}

/** Walks through the given files and folders. It stops early once there are too many files. */
async function select(given: Entry[], mayLackFiles = false): Promise<Selection> {
  const [sources, outputs]: [Source[], string[]] = [[], []];
  async function addFile(name: string, file: File, isInFolder: boolean): Promise<void> {
    const head = await headOf(file);
    const isBackup = outputs.includes(name.replace(/\.bak(\.\d+)?$/, ""));
    if (isInFolder && file.size <= maxFileSize && (await isOutput(file, head, isBackup)))
      outputs.push(name);
    else sources.push({ name, content: complaintAbout(head) ?? file });
  }
  async function add(entry: Entry, name: string, depth: number): Promise<void> {
    if (sources.length > maxFiles || (depth > 0 && hidden.test(entry.name))) return;
    const countBefore = sources.length;
    try {
      if ("open" in entry) return await addFile(name, await entry.open(), depth > 0);
      for (const child of sorted(await entry.list()))
        await add(child, `${name}/${child.name}`, depth + 1);
    } catch {
      sources.push({ name, content: unreadable });
    }
    if (depth <= 1 && sources.length === countBefore)
      sources.push({ name, content: "this is a folder with no files that can be listed" });
  }
  for (const entry of sorted(given)) await add(entry, entry.name, 0);
  return { sources, outputs, mayLackFiles };
}

const fromFile = (file: File): Entry => ({ name: file.name, open: () => Promise.resolve(file) });

// A chosen folder comes as a flat list of its files, each with its path.
function fromPaths(files: File[], depth = 0): Entry[] {
  const [entries, folders] = [[] as Entry[], new Map<string, File[]>()];
  for (const file of files) {
    const [name = "", inside] = file.webkitRelativePath.split("/").slice(depth);
    if (inside === undefined) entries.push(fromFile(file));
    else if (folders.has(name)) folders.get(name)?.push(file);
    else folders.set(name, [file]);
  }
  for (const [name, inside] of folders)
    entries.push({ name, list: () => Promise.resolve(fromPaths(inside, depth + 1)) });
  return entries;
}

function fromHandle(handle: FileSystemHandle): Entry {
  if (handle instanceof FileSystemFileHandle)
    return { name: handle.name, open: () => handle.getFile() };
  const list = async () => {
    const children = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values())
      children.push(fromHandle(child));
    return children;
  };
  return { name: handle.name, list };
}

function fromEntry(entry: FileSystemEntry): Entry {
  const file = entry as FileSystemFileEntry;
  if (entry.isFile) return { name: entry.name, open: () => new Promise(file.file.bind(file)) };
  const list = async () => {
    const [reader, children] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Entry[]];
    for (;;) {
      const part = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
      if (part.length === 0) return children;
      children.push(...part.map(fromEntry));
    }
  };
  return { name: entry.name, list };
}

export const chosenFiles = (files: Iterable<File>): Promise<Selection> =>
  select(fromPaths([...files]));

// For a page on disk, Chromium lists a folder only through a handle, which hides unusual names.
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

export async function droppedFiles({ items }: DataTransfer): Promise<Selection> {
  const [entries, handles] = [[] as Entry[], [] as Promise<Entry>[]];
  // The items can be read only while the drop's event lasts, so this comes before any waiting.
  for (const item of [...items] as Item[]) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory && location.protocol === "file:" && item.getAsFileSystemHandle)
      handles.push(item.getAsFileSystemHandle().then(fromHandle));
    else if (entry?.isDirectory) entries.push(fromEntry(entry));
    else if (file) entries.push(fromFile(file));
  }
  return select([...entries, ...(await Promise.all(handles))], handles.length > 0);
}
