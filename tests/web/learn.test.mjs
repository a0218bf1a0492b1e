// What Learn and Hint make of results that take a search.
import assert from "node:assert/strict";

import { learning, pageTest } from "./page.mjs";

const tangled = learning("15x15 5 normal X J5 K6 J6 J7 L5 K5 K7 I5 I6 J3 K4 L3 G8 H7 G6 H6", "top");

// With the worker's clock stopped, it makes every round however slow the machine is.
function stopWorkersClock() {
  const Real = Blob;
  window.Blob = class extends Real {
    constructor(parts, options) {
      super(["performance.now = () => 0;", ...parts], options);
    }
  };
}
// Without a worker, the page makes only the first round.
const removeWorkers = () => delete window.Worker;

pageTest(
  "longer searches leave only the cells that matter",
  tangled,
  async ({ sees, labels }) => {
    await sees("Only a ? might save");
    assert.deepEqual(
      (await labels())
        .filter((label) => label.endsWith("not proved"))
        .map((label) => label.slice(0, 2)),
      ["G7", "I3", "J4"],
    );
  },
  { before: stopWorkersClock },
);

pageTest(
  "where many cells are left, it says so and paints none",
  tangled,
  async ({ sees, labels }) => {
    await sees("X is in danger");
    assert.deepEqual(
      (await labels()).filter((label) => label.includes("empty, ")),
      [],
    );
  },
  { before: removeWorkers },
);

pageTest(
  "a lost game is said to be lost, once",
  learning("15x15 5 normal O H7 A0 H8 O14 H9 A14 H10"),
  async ({ page, press, sees }) => {
    await sees("Every move loses");
    await press("Hint");
    await sees(/^Try .* Every move loses/);
    assert.equal(await page.textContent("#legend"), "");
  },
);

pageTest(
  "a move does not wait for Learn",
  tangled,
  async ({ press, sees }) => {
    await sees("Working out");
    await press("G7, empty");
    await sees(/O played (?!H6)/);
  },
  {
    // The first worker never answers, and the page never loses patience with it.
    before: () => {
      const [Real, wait] = [Worker, setTimeout];
      window.setTimeout = (action, delay) => wait(action, delay > 10_000 ? 1e9 : delay);
      window.Worker = function () {
        window.Worker = Real;
        return new Real(URL.createObjectURL(new Blob([""])));
      };
    },
  },
);

pageTest(
  "a hint keeps the key, and is the largest cell",
  learning("15x15 5 normal X K5 J6 J5 I5 K6 K7"),
  async ({ page, press, sees }) => {
    await press("Hint");
    await sees("That is a guess");
    await sees("Only a ? might save");
    const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
    assert.ok((await widthOf(".hinted")) > 1.2 * (await widthOf(".unproved:not(.hinted)")));
  },
);

pageTest(
  "on a small board, a hint prefers a proved draw to a guess",
  learning("4x4 4 misere X A0 B1"),
  async ({ page, press, sees }) => {
    for (let round = 0; round < 6; ++round) {
      await press("Hint");
      await sees(/^Try/);
      assert.match(await page.textContent("#remark"), /With best play it draws/);
      await press("Undo");
      await press("Redo");
    }
  },
  { before: removeWorkers },
);

pageTest(
  "nothing is said to be worked out during the computer's move",
  learning("3x3 3 normal X", "top"),
  async ({ page }) => {
    const legend = await page.evaluate(() => {
      document.querySelector("#board button").click();
      return document.getElementById("legend").textContent;
    });
    assert.equal(legend, "");
  },
);
