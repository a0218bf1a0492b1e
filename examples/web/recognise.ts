// Tells what a file is before it is refereed, by the rules of ttt-file-runner's recognise.cpp.
import { referee, RefusedError } from "tictactoe";

import { columns } from "./gradebook.js";

const resultsLine = /^(\[(\[[012],[012],[012]\],?){3}\]|\{"file":.*,"mistakes":.*\})$/;

/** The first bytes, which are enough to tell most files apart. */
export const headOf = (file: Blob): Promise<ArrayBuffer> => file.slice(0, 1024).arrayBuffer();

/** For a picture, an archive or the like, this gives the message that says what to do instead. */
export function complaintAbout(head: ArrayBuffer): string | undefined {
  try {
    Array.from(referee(head));
  } catch (error) {
    if (error instanceof RefusedError && error.reason === "not_a_transcript") return error.message;
  }
  return undefined;
}

export function hasLegalMove(source: string | ArrayBuffer): boolean {
  try {
    for (const found of referee(source))
      if (found.kind === "game" && found.game.moves.length > 0) return true;
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
  }
  return false;
}

/** Whether it holds results or a gradebook. `isBackup` means a name such as `grades.csv.bak`. */
export async function isOutput(file: Blob, head: ArrayBuffer, isBackup: boolean): Promise<boolean> {
  const start = new TextDecoder().decode(head);
  if (/^(\[\[|\{"file")/.test(start)) {
    const lines = (await file.text()).split("\n");
    if (lines.pop() === "" && lines.every((line) => resultsLine.test(line))) return true;
  }
  const isGradebook = columns.every((column) => start.includes(column));
  return (isGradebook || isBackup) && !hasLegalMove(await file.arrayBuffer());
}
