// The page's Play view, and the whole page's accessibility.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { addressOf, learning, pageTest, path } from "./page.mjs";
import { project } from "./support.mjs";

test("the page is under 500 KB", () => assert.ok(statSync(path).size < 500_000));

pageTest(
  "the computer answers the first click, and undo and redo take both moves",
  "",
  async ({ page, press, sees, labels }) => {
    await page.selectOption("#opponent", "top");
    await press("A0, empty");
    await sees("O played B1.");
    await press("Undo");
    assert.ok((await labels()).every((label) => label.endsWith("empty")));
    await press("Redo");
    await page.reload();
    assert.deepEqual(
      (await labels()).filter((label) => !label.endsWith("empty")),
      ["A0, X", "B1, O, last move"],
    );
    await page.selectOption("#first", "2");
    await sees(/O played [AC][02]/);
  },
);

pageTest(
  "a game is played by keyboard, and its mistakes are reviewed",
  addressOf("3x3 3 normal X"),
  async ({ page, press, sees, labels }) => {
    const keys =
      "Tab Tab Tab Enter ArrowUp Enter ArrowLeft Space ArrowRight ArrowRight ArrowRight Enter ArrowDown ArrowDown Enter";
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await sees("X wins");
    assert.deepEqual(
      (await labels())
        .filter((label) => label.endsWith("in the line"))
        .map((label) => label.slice(0, 2)),
      ["A0", "B1", "C2"],
    );
    await press("Move 2: O at A1 turned a draw into a loss");
    await sees("O at A1 loses: X replies at");
    assert.deepEqual((await labels()).slice(0, 2), ["A0, empty, Best", "A1, empty, Played"]);
    for (let move = 0; move < 4; ++move) await press("Redo");
    await press("Undo");
    await sees("X to move");
    await press("Hint");
    await sees("X at C2 makes three in a row and wins.");
  },
);

pageTest(
  "the switch shows exact results",
  addressOf("3x3 3 normal X A0 B1 C2"),
  async ({ page, labels }) => {
    await page.getByRole("switch").check();
    assert.deepEqual((await labels()).slice(1, 3), ["A1, empty, Draw", "A2, empty, Loss in 4"]);
    await page.selectOption("#size", "5 5 4");
    await page.getByRole("button", { name: "C2, empty, Draw" }).waitFor();
    await page.check("#misere");
    assert.equal(new URL(page.url()).hash, "#v=2&game=5x5+4+misere+X&opponent=person&learn=on&end");
  },
);

pageTest(
  "five in a row has a strong computer, and no perfect one",
  addressOf("15x15 5 normal X H7 A0 H8 A1 H9 A2 G0 A3", "top"),
  async ({ page, press, sees }) => {
    assert.doesNotMatch(await page.textContent("#play"), /perfect/);
    await press("Hint");
    await sees("Try A4.");
    await press("O14, empty");
    await sees("The computer wins");
  },
);

for (const address of [
  "#%zz<b>",
  addressOf("3x3 3 normal X A0 A0"),
  addressOf("7x7 4 normal X"),
  addressOf("3x3 3 normal X", "<b>"),
]) {
  pageTest(
    `the address ${address} gets a message and a new game`,
    address,
    async ({ page, sees, labels }) => {
      await sees("You can repair it in the address bar");
      assert.equal(
        decodeURI(new URL(page.url()).hash.replace("%zz", "")),
        decodeURI(address.replace("%zz", "")),
      );
      assert.equal((await labels()).filter((label) => label.endsWith("empty")).length, 9);
    },
  );
}

for (const before of [[], ["Copy link"]]) {
  pageTest(
    `a broken link's message does not come back after ${[...before, "Referee"].join(" and ")}`,
    "#v=2&game=3x3",
    async ({ page, press, sees }) => {
      await sees("cut short");
      for (const label of [...before, "Referee", "Play"]) await press(label);
      assert.equal(await page.textContent("#problem"), "");
      assert.equal(new URL(page.url()).hash, "#v=2&game=3x3");
    },
    { before: () => (navigator.clipboard.writeText = () => Promise.resolve()) },
  );
}

pageTest(
  "an address of release 1.1 opens",
  readFileSync(`${project}/tests/compatibility/1.1/address.txt`, "utf8").trim(),
  async ({ page, labels }) => {
    assert.deepEqual(
      (await labels()).filter((label) => !label.endsWith("empty")),
      ["A0, X, last move", "C2, O"],
    );
    assert.ok(await page.isChecked("#misere"));
  },
);

pageTest(
  "an address of release 1.2 opens with its whole state",
  readFileSync(`${project}/tests/compatibility/1.2/address.txt`, "utf8").trim(),
  async ({ page, press, sees, marks }) => {
    await sees("O at C0 loses");
    assert.deepEqual(
      [await marks(), await page.isChecked("#learn"), await page.inputValue("#opponent")],
      [1, true, "medium"],
    );
    await press("Return to the latest move");
    assert.equal(await marks(), 8);
  },
);

const threatened = learning("15x15 5 normal O H7 A0 H8 O14 H9", "top");
const lostGame = addressOf("3x3 3 normal X C2 C0 A1 A0 B0 A2 B2 B1", "medium");

pageTest(
  "a past moment survives a reload, and the computer waits there",
  lostGame,
  async ({ page, press, sees, marks }) => {
    await press("Move 2");
    await page.reload();
    await sees("Mistake 1 of");
    await sees("O at C0 loses");
    await page.waitForTimeout(600);
    assert.equal(await marks(), 1);
    await press("Return to the latest move");
    await sees("The computer wins");
  },
);

pageTest(
  "Back restores a game that an action discarded",
  lostGame,
  async ({ page, press, sees, marks }) => {
    for (const action of [
      () => press("New game"),
      () => page.selectOption("#opponent", "top"),
      () => page.selectOption("#size", "4 4 4"),
      () => page.check("#misere"),
      () => page.selectOption("#first", "2"),
    ]) {
      await action();
      assert.ok((await marks()) <= 1);
      await page.goBack();
      await sees("The computer wins");
      assert.deepEqual([await marks(), await page.inputValue("#opponent")], [8, "medium"]);
    }
    await press("Undo");
    await press("C1, empty");
    await page.goBack();
    await press("Return to the latest move");
    await sees("O played B1 and made a line");
  },
);

pageTest(
  "a tap during a review changes nothing, until the learner asks to try again",
  "#v=2&game=3x3+3+normal+X+A0+A2+A1+B1+B0+C0&opponent=medium&end",
  async ({ page, press, sees, marks }) => {
    const focusIsOnBoard = () => page.locator("#board :focus").count();
    await press("Next mistake");
    await sees("Computer's mistake");
    await sees("Mistake 1 of 4 turned a draw into a loss");
    assert.ok(await page.isHidden("#retry"));
    await press("Next mistake");
    await sees("Your mistake");
    const address = page.url();
    for (const cell of await page.locator("#board button").all()) await cell.click({ force: true });
    assert.equal(page.url(), address);

    await page.press("#retry", "Enter");
    assert.equal(await focusIsOnBoard(), 1);
    await press("B0, empty");
    await sees("O played C0");
    await page.goBack();
    await page.press("#latest", "Enter");
    assert.deepEqual([await marks(), await focusIsOnBoard()], [6, 1]);
  },
);

pageTest("a missed win is named before the better move", lostGame, async ({ press, sees }) => {
  await press("Move 3");
  await sees("X at A1 missed a win. Instead, X at A0");
});

pageTest(
  "a move that passes over a win and loses is told both",
  addressOf("3x3 3 normal X A0 B0 A1 B1 C2 B2"),
  async ({ press, sees }) => {
    await press("Move 5");
    await sees(/^X at C2 .*loses: O replies at B2.* X missed a win at A2\.$/);
  },
);

pageTest("changing the view adds no entry", lostGame, async ({ page, press }) => {
  for (const address of [lostGame, "#v=2&game=3x3+3+normal+X+B1"]) {
    await page.evaluate((address) => (location.hash = address), address);
    const entries = await page.evaluate(() => history.length);
    for (const label of ["Referee", "Play"]) await press(label);
    assert.equal(await page.evaluate(() => history.length), entries);
    assert.equal(new URL(page.url()).hash, address);
  }
});

pageTest(
  "a link that is opened in the Referee view brings its own game",
  lostGame,
  async ({ page, press, sees }) => {
    await press("Referee");
    await page.evaluate((address) => (location.hash = address), addressOf("4x4 4 normal X A0"));
    await sees("X played A0");
    await page.goBack();
    await press("Play");
    await sees("The computer wins");
  },
);

pageTest("Learn and the view come back with the page", "", async ({ page, press, sees }) => {
  await page.getByRole("switch").check();
  await press("Referee");
  await page.goto("about:blank");
  await page.goBack();
  await sees("Transcripts");
  await press("Play");
  await page.getByRole("button", { name: "B1, empty, Draw" }).waitFor();
  assert.ok(await page.isChecked("#learn"));
});

pageTest(
  "a link that is cut anywhere is refused and kept, and one with a full stop opens",
  lostGame,
  async ({ page, press, sees, marks }) => {
    await press("Next mistake");
    const hash = new URL(page.url()).hash;
    const open = (address) =>
      page.evaluate(
        (address) =>
          new Promise((resolve) => {
            addEventListener(
              "hashchange",
              () => resolve([document.getElementById("problem").textContent, location.hash]),
              { once: true },
            );
            location.hash = address;
          }),
        address,
      );
    for (let length = 2; length < hash.length; ++length) {
      const [problem, address] = await open(hash.slice(0, length));
      assert.match(problem, /cut short/);
      assert.equal(address, hash.slice(0, length));
    }
    const before = await page.locator("#board").boundingBox();
    assert.equal((await open(hash + ")."))[0], "");
    await sees("O at C0 loses");
    assert.equal(await marks(), 1);
    const tall = (box) => page.evaluate((y) => Math.round(y + scrollY), box.y);
    assert.equal(await tall(await page.locator("#board").boundingBox()), await tall(before));
  },
  { viewport: { width: 360, height: 1400 } },
);

pageTest(
  "a hint agrees with Learn, and leaves the result visible",
  addressOf("5x5 4 misere X A3 A0 A2 E0 E2 C4 E3 B3 C0 B0 D0 D4", "top"),
  async ({ page, press, sees, labels }) => {
    await page.getByRole("switch").check();
    await press("Hint");
    await sees("With best play it draws.");
    assert.match(
      (await labels()).find((label) => label.endsWith("Hint")),
      /^(C3|D2), empty, Draw, Hint$/,
    );
    for (const [game, verdict] of [
      ["3x3 3 normal X B1 A1 A0", "Every move loses"],
      ["15x15 5 normal X H7", "That is a guess"],
      ["15x15 5 normal X H7 H6 H8 A0 H9 A5 G0 A9 H10", "Try H11. Every other move loses."],
    ]) {
      await page.evaluate((address) => (location.hash = address), addressOf(game));
      await sees("O to move");
      await sees(`X played ${game.split(" ").at(-1)}`);
      await press("Hint");
      await sees(verdict);
    }
  },
);

pageTest(
  "a hint waits for the end of a review, and outlasts Learn's switch",
  lostGame,
  async ({ page, press, sees, labels }) => {
    await press("Move 3");
    const [address, reviewed] = [page.url(), await labels()];
    await page.click("#hint", { force: true });
    for (const cell of await page.locator("#board button").all()) await cell.click({ force: true });
    assert.deepEqual([page.url(), await labels()], [address, reviewed]);

    await press("Try again from here");
    await press("Hint");
    await sees("Your move");
    const hinted = async () => (await labels()).find((label) => label.endsWith("Hint"));
    const cell = (await hinted()).slice(0, 2);
    await page.getByRole("switch").check();
    assert.match(await hinted(), new RegExp(`^${cell}, empty, Win in \\d, Hint`));
    await press("Redo");
    assert.equal(await hinted(), undefined);
  },
);

pageTest(
  "Learn on a large board says how far it has got",
  threatened,
  async ({ page, sees, labels }) => {
    await sees("Only a ? might save the game, and L loses");
    assert.deepEqual(
      (await labels()).filter((label) => label.endsWith("not proved")),
      ["H6, empty, not proved", "H10, empty, not proved"],
    );
    await page.selectOption("#first", "1");
    await sees("No cell's result could be proved");
    const working = await page.evaluate(() => {
      document.getElementById("size").value = "5 5 4";
      document.getElementById("new").click();
      return document.getElementById("legend").textContent;
    });
    assert.match(working, /^Working/);
  },
);

pageTest(
  "Undo says that it is your move, and the link is copied",
  lostGame,
  async ({ page, press, sees }) => {
    await press("Undo");
    await sees("Your move");
    await sees("Play on from here");
    await press("Copy link");
    await sees("Link copied");
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
    await press("Link copied");
    await sees("would not copy");
    await page.evaluate(() => delete navigator.clipboard.writeText);
    await press("Not copied");
    await sees("Play on from here");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("Back skips games that nobody played", lostGame, async ({ page, press, sees, marks }) => {
  await page.selectOption("#first", "2");
  await sees(/O played ..\./);
  await page.selectOption("#size", "4 4 4");
  await press("Referee");
  await page.goBack();
  await sees("The computer wins");
  assert.equal(await marks(), 8);
});

pageTest(
  "after a worker has failed, the next question tries a new one",
  addressOf("15x15 5 normal X", "hard"),
  async ({ page, press, sees }) => {
    await press("H7, empty");
    await sees("O played");
    await page.locator("#board [aria-disabled=false]").first().click();
    await page.waitForFunction(() => window.answers === 1);
  },
  {
    before: () => {
      const Real = Worker;
      window.answers = 0;
      window.Worker = function () {
        window.Worker = function (script) {
          const worker = new Real(script);
          worker.addEventListener("message", () => ++window.answers);
          return worker;
        };
        return new Real(URL.createObjectURL(new Blob(["throw 1"])));
      };
    },
  },
);

pageTest(
  "a large board fills a tablet, and has steps between medium and the top",
  addressOf("15x15 5 normal X", "hard"),
  async ({ page, press, sees }) => {
    assert.ok((await page.locator("#board").boundingBox()).width > 700);
    await press("H7, empty");
    await sees("O played");
    await page.selectOption("#size", "3 3 3");
    await page.reload();
    await page.selectOption("#size", "15 15 5");
    assert.equal(await page.inputValue("#opponent"), "hard");
  },
  { viewport: { width: 768, height: 1024 } },
);

for (const [fault, before] of Object.entries({
  "there are no workers": () => delete window.Worker,
  "the worker fails": () => {
    const Real = Worker;
    window.Worker = function () {
      return new Real(URL.createObjectURL(new Blob(["throw 1"])));
    };
  },
  "the browser ignores the address": () => (history.replaceState = () => undefined),
  "the address cannot be written": () => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  },
})) {
  pageTest(
    `play goes on when ${fault}`,
    addressOf("15x15 5 normal X", "hard"),
    async ({ page, press, sees }) => {
      await press("H7, empty");
      await sees("O played");
      await page.evaluate(() => delete history.replaceState);
      await page.waitForURL(/H7\+[A-O]/);
    },
    { before },
  );
}

pageTest(
  "the page says so when WebAssembly is missing",
  "",
  async ({ page, sees }) => {
    await sees("This page could not start");
    assert.ok(await page.isHidden("#play"));
  },
  { before: () => delete window.WebAssembly },
);

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 360],
  ["light", 1280],
  ["dark", 1280],
]) {
  pageTest(
    `each state is accessible and fits: ${colorScheme}, ${width} wide`,
    addressOf("3x3 3 normal X B1 A1 A0 A2 C2"),
    async ({ page, press, sees }) => {
      const audit = async () => {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      };
      await audit();
      await page.getByRole("switch").check();
      await press("Next mistake");
      await audit();
      await page.getByRole("switch").uncheck();
      await page.selectOption("#size", "15 15 5");
      await audit();
      await page.evaluate((address) => (location.hash = address), threatened);
      await sees("Only a ? might save");
      await audit();
      for (const label of ["Referee", "Load the sample"]) await press(label);
      await sees("2 games");
      await audit();
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}
