// Opens the page from disk, to be used as a person would.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch, project } from "./support.mjs";

export const path = `${project}/build/web/index.html`;
const browser = await launch();
after(() => browser.close());

export const addressOf = (game, opponent = "person", more = {}) =>
  `#${new URLSearchParams({ v: 2, game, opponent, ...more })}&end`;

export const learning = (game, opponent) => addressOf(game, opponent, { learn: "on" });

// Runs a test on a fresh page, which must make no request and have no error.
export function pageTest(name, address, body, { before, ...options } = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.isNavigationRequest() ||
        request.url().startsWith("blob:") ||
        faults.push(request.url()),
    );
    if (before) await page.addInitScript(before);
    await page.goto(pathToFileURL(path) + address);
    await body({
      page,
      press: (label) => page.getByRole("button", { name: label }).first().click(),
      sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
      // Whether all of the element is in the window, with nothing over its middle.
      inView: (selector) =>
        page.locator(selector).evaluate((element) => {
          const { top, bottom, left, right } = element.getBoundingClientRect();
          const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          return top >= -1 && bottom <= innerHeight + 1 && element.contains(seen);
        }),
      marks: () => page.locator("#board .x, #board .o").count(),
      labels: (board = "#board") =>
        page.locator(`${board} button`).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
      upload: (buffer, file = "games.txt") =>
        page.setInputFiles("#file", {
          name: file,
          mimeType: "text/plain",
          buffer: Buffer.from(buffer),
        }),
    });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

export async function downloaded(page, press, name = "results.jsonl") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(`Download ${name}`)]);
  return readFileSync(await download.path(), "utf8");
}

export function save(name, content) {
  mkdirSync(dirname(name), { recursive: true });
  writeFileSync(name, content);
}

export async function drop(page, paths) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
}
