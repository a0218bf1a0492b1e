// Grades a generated folder with the runner, and on the page.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

import { downloaded, drop, pageTest, path } from "./page.mjs";
import { runNative } from "./support.mjs";

export const entriesOf = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)))
    .map((name) => `${folder}/${name}`);

export function gradebookOf(paths, only) {
  const { status, stdout, stderr } = runNative("ttt-file-runner", [
    ...paths,
    ...["--only", only, "--summary", "-"],
  ]);
  assert.ok(stdout.includes("\r\n"), stderr);
  return { grades: stdout, stderr, hasResults: status < 2 };
}

/** `write` fills a folder from a seed, and gives an ending for --only. */
export function comparePageOn(noun, count, write) {
  pageTest(`the page gives the runner's bytes for each ${noun}`, "", async ({ page, press }) => {
    // From disk, Chromium would hide the unusual names in a dropped folder.
    await page.route("http://localhost/", (route) => route.fulfill({ path }));
    for (let seed = 1; seed <= count; ++seed) {
      const folder = `${noun} ${seed}`;
      const only = write(folder, seed);
      await page.goto("http://localhost/");
      await press("Referee");
      await page.fill("#only", only);

      const isWhole = seed % 2 === 0;
      const paths = isWhole ? [folder] : entriesOf(folder);
      await drop(page, paths);
      const { grades, hasResults } = gradebookOf(paths, only);
      const expected = isWhole ? grades : grades.replaceAll(`${folder}/`, "");
      assert.equal(await downloaded(page, press, "grades.csv"), expected, `seed ${seed}`);
      if (hasResults)
        assert.equal(await downloaded(page, press), readFileSync("results.jsonl", "utf8"));
    }
  });
}
