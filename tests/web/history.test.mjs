// Seeded random walks through the page, after each step of which no game may have been lost.
import assert from "node:assert/strict";

import { addressOf, pageTest } from "./page.mjs";
import { randomFrom } from "./support.mjs";

// An address's opponent and saved game, with a space after each word, so that a game starts with
// every earlier state of itself.
function gameIn(url) {
  const fields = new URLSearchParams(new URL(url).hash.slice(1));
  return [fields.get("opponent"), ...(fields.get("game") ?? "").split(" ")].join(" ") + " ";
}

function hasPersonsMove(game) {
  const [opponent, , , , first, ...moves] = game.trim().split(" ");
  return moves.length > (opponent !== "person" && first === "O" ? 1 : 0);
}

async function walk({ page }, seed) {
  const { below, oneOf } = randomFrom(seed);
  const session = await page.context().newCDPSession(page);
  // The browser's own list, without the blank page that a new tab starts with.
  const readHistory = async () => {
    const { entries, currentIndex } = await session.send("Page.getNavigationHistory");
    return { games: entries.slice(1).map(({ url }) => gameIn(url)), at: currentIndex - 1 };
  };
  const click = (selector) => page.locator(selector).evaluate((button) => button.click());
  const go = async (distance) => {
    const { games, at } = await readHistory();
    if (distance === 0 || games[at + distance] === undefined) return;
    const travel = (distance) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => setTimeout(resolve), { once: true });
        history.go(distance);
      });
    await page.evaluate(travel, distance);
  };
  const playing = (action) => async () => {
    await click("#show-play");
    await action();
  };

  const move = playing(async () => {
    const free = await page.locator("#board [aria-disabled=false]").count();
    if (free > 0) await click(`#board [aria-disabled=false] >> nth=${below(free)}`);
  });
  // Only these steps begin something new, and so may drop the entries that Forward leads to.
  const beginnings = {
    move,
    "another move": move,
    "a third move": move,
    "New game": playing(() => click("#new")),
    "Who starts": playing(() => page.selectOption("#first", oneOf(["1", "2"]))),
    Opponent: playing(() => page.selectOption("#opponent", oneOf(["person", "person", "easy"]))),
    Board: playing(() => page.selectOption("#size", oneOf(["3 3 3", "4 4 4"]))),
    Misère: playing(() => click("#misere")),
  };
  const steps = {
    ...beginnings,
    Undo: playing(() => click("#undo")),
    Redo: playing(() => click("#redo")),
    Learn: playing(() => click("#learn")),
    Referee: () => click("#show-referee"),
    Play: () => click("#show-play"),
    reload: () => page.reload(),
    Back: () => go(-1),
    Forward: () => go(1),
    jump: () => go(below(9) - 5),
  };

  const taken = [];
  for (let before = await readHistory(), after; taken.length < 80; before = after) {
    const name = oneOf(Object.keys(steps));
    taken.push(name);
    await steps[name]();
    // Mostly the computer gets time to reply, but sometimes the next step cuts in.
    if (below(4) > 0)
      await page
        .locator("#status", { hasNotText: "The computer's move" })
        .waitFor({ state: "attached" });
    after = await readHistory();

    const kept = name in beginnings ? before.games.slice(0, before.at + 1) : before.games;
    const lost = kept
      .filter(hasPersonsMove)
      .filter((game) => !after.games.some((now) => now.startsWith(game)));
    assert.deepEqual(lost, [], taken.join(", "));
    if (!(name in beginnings))
      assert.equal(after.games.length, before.games.length, taken.join(", "));
  }
}

for (let seed = 1; seed <= 8; ++seed)
  pageTest(`walk ${seed} loses no game`, addressOf("3x3 3 normal X"), (tools) => walk(tools, seed));
