// Refereeing transcripts.
import { RefusedError } from "./error.js";
import { Game } from "./game.js";
import { check, readText } from "./library.js";
import { buffer, bufferSize, c, memory, staticText } from "./module.js";
import type { Player } from "./values.js";

/**
 * A refused line, a warning, a game whose lines have all been read, or `"text"`, which says that
 * the lines just refused were a title or a footer. `reason` is a fixed name; `message` is for people.
 */
export type Finding =
  | { kind: "refusal"; line: number; player: Player | null; reason: string; message: string }
  | { kind: "notice"; line: number; message: string }
  | { kind: "game"; number: number; game: Game }
  | { kind: "text" };

const Event = { Move: 1, Refusal: 2, Warning: 3, GameEnd: 4, TextEnd: 5, Failure: 6 };

// For a generator that is dropped half way, whose `finally` never runs.
const abandoned = new FinalizationRegistry<number>((reader) => c.ttt_transcript_free(reader));

/**
 * Yields what it finds in a transcript's bytes or text, as it reads. If that is no transcript or
 * holds no game, it throws RefusedError, and any games that came before do not count.
 */
export function* referee(source: string | Uint8Array | ArrayBuffer): Generator<Finding, void> {
  const bytes = bytesOf(source);
  const owner = { reader: c.ttt_transcript_new() };
  abandoned.register(owner, owner.reader, owner);
  try {
    for (let start = 0; start < bytes.length; start += bufferSize) {
      const chunk = bytes.subarray(start, start + bufferSize);
      new Uint8Array(memory()).set(chunk, buffer);
      check(c.ttt_transcript_feed(owner.reader, buffer, chunk.length));
      yield* findings(owner.reader);
    }
    check(c.ttt_transcript_finish(owner.reader));
    yield* findings(owner.reader);
  } finally {
    abandoned.unregister(owner);
    c.ttt_transcript_free(owner.reader);
  }
}

function bytesOf(source: unknown): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  // Under Jest, `instanceof` would miss an ArrayBuffer that Node made.
  if (Object.prototype.toString.call(source) === "[object ArrayBuffer]")
    return new Uint8Array(source as ArrayBuffer);
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  throw new TypeError("a transcript is a string, a Uint8Array or an ArrayBuffer");
}

function* findings(reader: number): Generator<Finding, void> {
  for (let event; (event = check(c.ttt_transcript_next(reader))) !== 0;) {
    if (event === Event.GameEnd) {
      yield {
        kind: "game",
        number: Number(c.ttt_transcript_game_number(reader)),
        game: Game.copiedFrom(reader),
      };
    } else if (event === Event.TextEnd) {
      yield { kind: "text" };
    } else if (event !== Event.Move) {
      yield complaint(event, reader);
    }
  }
}

function complaint(event: number, reader: number): Finding {
  const [line, status] = [Number(c.ttt_transcript_line(reader)), c.ttt_transcript_reason(reader)];
  const message = readText(c.ttt_transcript_message, reader);
  if (event === Event.Failure) throw new RefusedError(status, message);
  if (event === Event.Warning) return { kind: "notice", line, message };
  const player = (c.ttt_transcript_player(reader) || null) as Player | null;
  const reason = staticText(c.ttt_status_name(status));
  return { kind: "refusal", line, player, reason, message };
}
