import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";

import { chromium } from "playwright-core";

export const project = process.env.PROJECT;
export const samplePath = `${project}/examples/file-runner/transcripts/game.txt`;

export const runNative = (program, parameters, input) =>
  spawnSync(`${project}/build/bin/${program}`, parameters, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });

/** What one of the native programs prints. It must exit with this status. */
export function native(program, parameters, input, status = 0) {
  const result = runNative(program, parameters, input);
  assert.equal(result.status, status, result.stderr);
  return result.stdout;
}

export const onPath = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** The browser in the CHROMIUM setting, or else on the PATH. */
export const launch = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });

/** Random choices, which are the same for the same seed. */
export function randomFrom(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48271 + 11) % 0x7fffffff) % bound;
  return { below, oneOf: (choices) => choices[below(choices.length)] };
}
