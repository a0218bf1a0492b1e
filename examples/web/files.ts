// Gives the files and folders that were dropped or chosen in one form, whichever way the browser has.

export type Entry = { name: string } & ({ open(): Promise<File> } | { list(): Promise<Entry[]> });

export interface Given {
  entries: Entry[];
  /** What the browser may have left out without saying so. */
  caution: string;
}

const compare = "Compare the number of rows with your class.";
const cautions = {
  chosen: `${compare} “Choose a folder” cannot see empty folders, and may miss linked ones and names like “. Ravi”.`,
  dropped: `A browser may hide links, and names that start with a dot, such as “. Ravi”. ${compare}`,
  droppedOnDisk: `In a dropped folder, this browser hides names with unusual characters, names such as “. Ravi”, names that end in a dot or a space, and links. ${compare} If one is missing, use “Choose a folder”.`,
};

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

export const chosenFiles = (files: File[]): Given => ({
  entries: fromPaths(files),
  caution: files[0]?.webkitRelativePath ? cautions.chosen : "",
});

// For a page on disk, Chromium lists a folder only through a handle, which hides unusual names.
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

export async function droppedFiles({ items }: DataTransfer): Promise<Given> {
  const [entries, handles] = [[] as Entry[], [] as Promise<Entry>[]];
  // The items can be read only while the drop's event lasts, so this comes before any waiting.
  for (const item of [...items] as Item[]) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory && location.protocol === "file:" && item.getAsFileSystemHandle)
      handles.push(item.getAsFileSystemHandle().then(fromHandle));
    else if (entry?.isDirectory) entries.push(fromEntry(entry));
    else if (file) entries.push(fromFile(file));
  }
  const hasFolder = entries.some((entry) => "list" in entry);
  const caution = handles.length > 0 ? cautions.droppedOnDisk : hasFolder ? cautions.dropped : "";
  return { entries: [...entries, ...(await Promise.all(handles))], caution };
}
