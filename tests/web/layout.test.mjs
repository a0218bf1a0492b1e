// Where things are in the Play view, on small screens and with large text.
import assert from "node:assert/strict";

import { Notation, Position, Value } from "tictactoe";

import { addressOf, learning, pageTest } from "./page.mjs";

const sizes = (...list) => list.map(([width, height]) => ({ width, height }));

for (const viewport of sizes([360, 640], [640, 360], [844, 390])) {
  pageTest(
    `a double tap on a mistake shows it, and changes nothing: ${viewport.width} wide`,
    "#v=2&game=3x3+3+normal+X+A0+B1+A1+A2+B0+C0&opponent=top&end",
    async ({ page, inView }) => {
      const mistake = page.locator("#mistakes button");
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      // Each place of the list on the screen puts something else under the second tap.
      for (let top = 0; top < viewport.height - 60; top += 40) {
        await mistake.evaluate(
          (button, top) => scrollBy(0, button.getBoundingClientRect().top - top),
          top,
        );
        const { x, y, width, height } = await mistake.boundingBox();
        for (const wait of [150, 600]) {
          await page.touchscreen.tap(x + width * 0.85, y + height / 2);
          await page.clock.runFor(wait);
        }
        assert.match(page.url(), /B0\+C0&opponent=top&at=4&review=on&end$/);
        for (const part of ["#status", "#remark", "#board"]) assert.ok(await inView(part), part);
      }
    },
    { viewport, hasTouch: true },
  );
}

const sentences = new Set();
const visit = (position, seen = new Set()) => {
  if (seen.has(position.packed)) return;
  seen.add(position.packed);
  for (const cell of position.legalMoves) {
    const start =
      position.evaluate(cell).value === Value.Win ? "X at B1 missed a win. Instead, " : "";
    sentences.add(start + position.explain(cell, Notation.LetterDigit));
    visit(position.play(cell), seen);
  }
};
visit(new Position());

for (const viewport of sizes([320, 640], [360, 640], [768, 1024], [1280, 800])) {
  pageTest(
    `no sentence moves the board, and mistakes need no scrolling: ${viewport.width} wide`,
    addressOf("3x3 3 normal X C2 C0 A1 A0 B0 A2 B2 B1", "medium"),
    async ({ page, sees, inView }) => {
      const [board, buttons] = [page.locator("#board"), page.locator("#controls")];
      const before = await board.boundingBox();
      for (const [button, title] of [
        ["#next-mistake", "Mistake 1 of"],
        ["#next-mistake", "Mistake 2 of"],
        ["#previous-mistake", "Mistake 1 of"],
      ]) {
        assert.ok((await inView(button)) && (await inView("#learn")));
        await page.click(button);
        await sees(title);
        assert.deepEqual(await board.boundingBox(), before);
      }
      const middle = ({ x, width }) => Math.round(x + width / 2);
      assert.equal(
        middle(await board.locator("button").nth(4).boundingBox()),
        middle(await buttons.boundingBox()),
      );
      const tops = await board.evaluate(
        (element, sentences) =>
          sentences.map((sentence) => {
            document.getElementById("remark").textContent = sentence;
            return element.getBoundingClientRect().y;
          }),
        [...sentences],
      );
      assert.deepEqual(new Set(tops), new Set([before.y]));
    },
    { viewport },
  );
}

const phone = { viewport: { width: 360, height: 640 } };

pageTest(
  "a notice leaves the rules and the turn readable",
  "#v=2&game=15x15+5+misere+X+H7+H8&end",
  async ({ inView }) => {
    for (const part of ["#problem", "#rules", "#status"]) assert.ok(await inView(part), part);
  },
  phone,
);

pageTest(
  "a mistake's sentence and a broken link's message scroll into view",
  addressOf("3x3 3 normal X C2 C0 A1 A0 B0 A2 B2 B1", "medium"),
  async ({ page, press, sees, inView }) => {
    await page.evaluate(() => scrollTo(0, 200));
    await press("Next mistake");
    await page.waitForFunction(() => document.body.style.pointerEvents === "");
    assert.ok(await inView("#remark"));
    await page.evaluate(() => scrollTo(0, 200));
    await page.evaluate(() => (location.hash = "v=2&game=3x3"));
    await sees("cut short");
    assert.ok(await inView("#problem"));
  },
  phone,
);

pageTest(
  "the settings can be read, and are too large for a phone to zoom in on",
  addressOf("15x15 5 normal X", "top"),
  async ({ page }) => {
    for (const size of ["75%", "150%"]) {
      await page.addStyleTag({ content: `:root { font-size: ${size} }` });
      const faults = await page.locator("select").evaluateAll((selects) =>
        selects
          .filter((select) => {
            const { font, fontSize } = getComputedStyle(select);
            const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
            const { width } = pen.measureText(select.selectedOptions[0].text);
            return parseFloat(fontSize) < 16 || width + 30 > select.clientWidth;
          })
          .map(({ id }) => id),
      );
      assert.deepEqual(faults, []);
    }
  },
  { viewport: { width: 390, height: 800 } },
);

pageTest(
  "with large text, a board's labels still fit",
  learning("5x5 4 normal X C2 A0"),
  async ({ page, sees }) => {
    await page.addStyleTag({ content: ":root { font-size: 150% }" });
    // How much of its cell's width the widest text takes.
    const fullest = (selector) =>
      page.locator(selector).evaluateAll((elements) => {
        const range = document.createRange();
        const widths = elements.map((element) => {
          range.selectNodeContents(element);
          return element.textContent ? range.getBoundingClientRect().width : 0;
        });
        return Math.max(...widths) / document.querySelector("#board button").offsetWidth;
      });
    await sees("Each cell shows");
    assert.ok((await fullest("#board button")) < 0.95);
    await page.selectOption("#size", "15 15 5");
    assert.ok((await fullest("#board span")) < 0.8);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  phone,
);

pageTest(
  "the end of a game looks different, and a mark moves only for those who want motion",
  addressOf("3x3 3 normal X A0 B0 A1 B1", "easy"),
  async ({ page, press }) => {
    const styleOf = (selector, name) =>
      page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);
    const during = await styleOf("#status", "backgroundColor");
    await press("A2, empty");
    assert.notEqual(await styleOf("#status", "backgroundColor"), during);
    assert.equal(await styleOf("#board .last svg", "animationName"), "appear");
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await styleOf("#board .last svg", "animationName"), "none");
  },
);
