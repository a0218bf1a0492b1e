// The page's main jobs in Firefox and in WebKit. The other tests use Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { onPath, project, samplePath } from "./support.mjs";

async function until(check) {
  for (let tries = 0; tries < 300; ++tries) {
    if (await check()) return;
    await sleep(100);
  }
  assert.fail(`this never came true: ${check}`);
}

// Each driver can open a page, run an expression in it, click, type, and choose a file.
async function firefox(context) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    choose: async (selector, path) => (await page.$(selector)).uploadFile(path),
  };
}

async function webkit(context) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  context.after(() => process.kill(-driver.pid));

  let base = `http://127.0.0.1:${port}`;
  const post = async (path, body = {}) => {
    const response = await fetch(base + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  const find = async (value) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  await until(() => fetch(`${base}/status`).catch(() => false));
  base += `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  const type = async (selector, text) => post(`${await find(selector)}/value`, { text });
  return {
    open: (url) => post("/url", { url }),
    run: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector) => post(`${await find(selector)}/click`),
    type,
    choose: type,
  };
}

// The page would play on without a worker, so this counts the answers that come from one.
const countAnswers = `void (window.answers = 0, window.Worker = class extends Worker {
  constructor(script) { super(script); this.addEventListener("message", () => ++window.answers); }
})`;

for (const start of [firefox, webkit]) {
  test(`${start.name} plays, goes back and referees`, { timeout: 120_000 }, async (context) => {
    const { open, run, click, type, choose } = await start(context);
    // This may be asked while the browser is between two pages.
    const textOf = (id) => run(`document.getElementById("${id}").innerText`).catch(String);
    const sees = (id, pattern) => until(async () => pattern.test(await textOf(id)));
    const url = pathToFileURL(`${project}/build/web/index.html`);

    await open(`${url}#v=2&game=3x3+3+normal+X&opponent=top&end`);
    await click('[aria-label="A0, empty"]');
    await sees("remark", /O played B1/);

    await click("#new");
    await sees("remark", /^$/);
    await run("history.back()");
    await sees("remark", /O played B1/);

    await run(countAnswers);
    await run('location.hash = "v=2&game=15x15+5+normal+X&opponent=top&end"');
    await sees("rules", /15 × 15/);
    await click('[aria-label="H7, empty"]');
    await sees("remark", /O played/);
    assert.equal(await run("window.answers"), 1);

    await click("#show-referee");
    await choose("#file", samplePath);
    await sees("totals", /game.txt: 2 games .* 5 lines refused/);

    await type("#text", "P1: B1");
    await open("about:blank");
    await run("history.back()");
    await sees("totals", /Your text: 1 game/);
    assert.equal(await run('document.getElementById("text").value'), "P1: B1");
  });
}
