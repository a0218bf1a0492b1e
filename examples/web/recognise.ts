// Tells what a file is before it is refereed.
import { referee, RefusedError } from "tictactoe";

import { columns } from "./gradebook.js";

export const maxFileSize = 16_000_000;

// The first bytes, which are enough to tell most files apart.
const headOf = (file: Blob): Promise<ArrayBuffer> => file.slice(0, 1024).arrayBuffer();

/** For a picture, an archive or the like, this gives the message that says what to do instead. */
export async function complaintAbout(file: Blob): Promise<string | undefined> {
  const findings = referee(await headOf(file));
  try {
    findings.next(); // Only an immediate refusal counts. Any other file is read in full later.
    findings.return();
  } catch (error) {
    if (error instanceof RefusedError && error.reason === "not_a_transcript") return error.message;
  }
  return undefined;
}

/** Why a transcript has no legal move, or "" if it has one. */
export function whyNoMoveIn(source: string | ArrayBuffer): string {
  try {
    for (const found of referee(source))
      if (found.kind === "game" && found.game.moves.length > 0) return "";
  } catch (error) {
    if (error instanceof RefusedError) return error.message;
    throw error;
  }
  return "it holds no legal move, such as 'P1: A0'";
}

/** Whether it starts with a gradebook's columns and has no legal move, as the runner tests. */
export async function isGradebook(file: Blob): Promise<boolean> {
  if (file.size > maxFileSize) return false;
  const start = new TextDecoder().decode(await headOf(file));
  return (
    columns.every((name) => start.includes(name)) && whyNoMoveIn(await file.arrayBuffer()) !== ""
  );
}
