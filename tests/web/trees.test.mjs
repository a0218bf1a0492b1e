// Trees that are drawn with no idea of a class. The gradebook must account for every file in them.
import assert from "node:assert/strict";
import { mkdirSync, rmSync } from "node:fs";
import { test } from "node:test";

import { comparePageOn, entriesOf, gradebookOf } from "./grading.mjs";
import { save } from "./page.mjs";
import { randomFrom } from "./support.mjs";

const starts = ["a", "a b", "a!", "B", "é", "Ｚ", "😀", "_"];
const otherEndings = [".txt", ".zip", ".c", ".M", ""];

/** Writes a tree, and gives its visible files and an ending. No two entries have the same name. */
function writeTree(top, seed) {
  const { below, oneOf } = randomFrom(seed);
  const [files, matchesInTen] = [[], oneOf([0, 1, 3, 6, 9])];
  let entries = 0;
  function fill(folder, depth) {
    mkdirSync(folder, { recursive: true });
    if (below(5) === 0) save(`${folder}/${oneOf([".git/", ".", "~$"])}game.txt`, "P1: A0");
    for (let count = below(5) + (depth === 0 ? 1 : 0); count > 0; --count) {
      const name = `${folder}/${oneOf(starts)}${++entries}`;
      if (below(6) > depth) {
        fill(name, depth + 1);
      } else {
        files.push(name + (below(10) < matchesInTen ? "game.txt" : oneOf(otherEndings)));
        save(files.at(-1), "P1: B1");
      }
    }
  }
  fill(top, 0);
  return { files, only: oneOf(["game.txt", "game.txt", ".txt", ""]) };
}

// The folders above a path, with their last slashes.
const foldersAbove = (path) =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));

test("every file has a row or is named, by itself or by a folder that holds no match", () => {
  let namesSeen = 0;
  for (let seed = 1; seed <= 600; ++seed) {
    const { files, only } = writeTree("tree", seed);
    const hasNoMatch = (path) =>
      !files.some((file) => file.startsWith(path) && file.endsWith(only));
    for (const paths of [["tree"], entriesOf("tree")]) {
      const { grades, stderr } = gradebookOf(paths, only);
      const rows = grades
        .split("\r\n")
        .slice(1, -1)
        .map((row) => row.split(","));
      const named = rows.flatMap((fields) => {
        const names = fields.at(-1).split(" | ").filter(Boolean);
        const depths = names.map((name) => name.slice(0, -1).split("/").length);
        assert.deepEqual(depths, depths.toSorted(), `seed ${seed}`);
        // Each name starts from a folder that is above the row, or is the row.
        return names.map((name) => foldersAbove(`${fields[0]}/`).map((folder) => folder + name));
      });
      assert.equal(stderr.includes(`passed over ${named.length} file`), named.length > 0);
      namesSeen += named.length;

      const withRow = new Set(rows.flatMap(([name]) => [name, `${name}/`]));
      const passedOver = new Set(named.flat());
      const isKnown = (path) => withRow.has(path) || (passedOver.has(path) && hasNoMatch(path));
      const isAccountedFor = (file) =>
        isKnown(file) || foldersAbove(file).filter(hasNoMatch).some(isKnown);
      assert.deepEqual(
        files.filter((file) => !isAccountedFor(file)),
        [],
        `seed ${seed}`,
      );
      assert.deepEqual(
        files.filter((file) => withRow.has(file) && passedOver.has(file)),
        [],
        `seed ${seed}`,
      );
    }
    rmSync("tree", { recursive: true });
  }
  assert.ok(namesSeen > 1000, "the trees must give --only something to pass over");
});

comparePageOn("tree", 60, (folder, seed) => writeTree(folder, seed).only);
