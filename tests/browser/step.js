// Usage: node step.js TURN PAGE... Steps through each page's first play, and compares it with PAGE.json.
// A page must open on TURN, with its sentence just above the boards.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const opening = Number(process.argv[2]);
const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = candidates.find(existsSync);
assert.ok(executablePath, "chromium is not on PATH");

/** Each piece's name for its square, and the square that it is drawn on. */
function readPieces(section) {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const squares = [...section.querySelectorAll(".square > rect")];
  return [...section.querySelectorAll(".piece")].map((piece) => {
    const { e, f } = piece.getScreenCTM();
    const under = squares.find((it) => Math.hypot(middle(it)[0] - e, middle(it)[1] - f) < 2);
    return { square: piece.dataset.square, drawnOn: squares.indexOf(under) };
  });
}

async function expectTurn(page, moves, turn) {
  await page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
  const section = page.locator("section").first();
  const total = await section.locator(".panel:visible output").textContent();
  assert.equal(Number(total), moves[turn - 1]?.total ?? 0);
  const pieces = await section.evaluate(readPieces);
  pieces.forEach(({ square, drawnOn }, nth) => {
    const last = moves.slice(0, turn).findLast((move) => move.piece === nth + 1);
    assert.equal(square, last?.to ?? "start");
    assert.notEqual(drawnOn, -1);
    for (const other of pieces) assert.equal(other.drawnOn === drawnOn, other.square === square);
  });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  if (turn > 0) {
    const [strip, roll] = await Promise.all(
      [".rolls", '[aria-current="step"]'].map((selector) => page.locator(selector).boundingBox()),
    );
    assert.ok(roll.x >= strip.x - 1 && roll.x + roll.width <= strip.x + strip.width + 1);
  }
}

async function stepThrough(page, path, reducedMotion) {
  const url = pathToFileURL(path).href;
  const { moves } = JSON.parse(readFileSync(`${path}.json`, "utf8"));
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);

  if (opening > 0) {
    const sentence = await page.locator(".callout").boundingBox();
    const boards = await page.locator(".stories").boundingBox();
    assert.ok(sentence.y < boards.y && boards.y - sentence.y < 650 / 2);
  }
  if (await page.locator(".tabs").isVisible()) await page.locator(".tabs button").first().click();
  await expectTurn(page, moves, opening);
  await page.locator(".board:visible").first().click();
  await page.keyboard.press("Home");
  for (let turn = 1; turn <= moves.length; turn++) {
    await (turn % 2 ? page.click(".next") : page.keyboard.press("ArrowRight"));
    if (reducedMotion === "reduce") {
      assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    }
    await expectTurn(page, moves, turn);
  }
  await page.keyboard.press("ArrowLeft");
  await page.click(".back");
  await expectTurn(page, moves, moves.length - 2);

  await page.keyboard.press("Home");
  await expectTurn(page, moves, 0);
  await page.locator(".auto").press("Enter");
  await page.clock.runFor(120_000);
  await expectTurn(page, moves, moves.length);
  assert.deepEqual(problems, []);
}

const browser = await chromium.launch({ executablePath });
try {
  for (const [width, reducedMotion] of [[1366, "no-preference"], [360, "reduce"]]) {
    const context = await browser.newContext({ viewport: { width, height: 650 }, reducedMotion });
    await context.clock.install();
    const page = await context.newPage();
    for (const path of process.argv.slice(3)) {
      console.error(`${path}, ${width} px wide`);
      await stepThrough(page, path, reducedMotion);
      await page.removeAllListeners();
    }
    await context.close();
  }
} finally {
  await browser.close();
}
console.log("stepped through");
