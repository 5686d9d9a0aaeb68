/** The pages that `--html` writes. */

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Page, test } from "@playwright/test";
import { PROGRAMS } from "./programs";
import { edited, expect, expectAccessible, file, yut } from "./site";

const { right } = PROGRAMS.JavaScript;

function saved(name: string, text: string): string {
  writeFileSync(test.info().outputPath(name), text);
  return test.info().outputPath(name);
}

async function open(page: Page, ...parameters: string[]): Promise<void> {
  const path = test.info().outputPath("page.html");
  yut(...parameters, "--html", path);
  await page.goto(pathToFileURL(path).href);
}

function check(page: Page, text: string, ...options: string[]): Promise<void> {
  return open(page, "check", saved("a.js", text), "--time", "600", "--runs", "4", ...options);
}

test.use({ viewport: { width: 360, height: 700 } });

test("notes keep clear of each other, and a swap has one", async ({ page }) => {
  const notes = page.locator(".note").filter({ visible: true });
  await check(page, edited(right, "28, 27, 26", "28, 26, 27"), "--no-lines");
  await page.locator(".tabs button").last().click();
  await expect(notes).toHaveText(["should change places"]);
  await check(
    page,
    edited(edited(right, "38, 13, 16", "38, 15, 18"), "19, 22", "21, 22"),
    "--no-lines",
  );
  await page.locator(".tabs button").last().click();
  const boxes = await page
    .locator(".note rect")
    .filter({ visible: true })
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  expect(boxes.length).toBeGreaterThan(2);
  for (const [nth, one] of boxes.entries())
    for (const other of boxes.slice(0, nth))
      expect(
        one.right <= other.left ||
          other.right <= one.left ||
          one.bottom <= other.top ||
          other.bottom <= one.top,
      ).toBe(true);
});

test("an edit far along a line is marked and in view, and the callout stands with its play", async ({
  page,
}) => {
  const padded = edited(right, "24, 28, 27", `24, /* ${"말 ".repeat(300)}*/ 26, 27`);
  await check(page, `console.log("start");\n${padded}`);
  await expect(page.locator(".removed mark")).toHaveText("26");
  await expect(page.locator(".added mark")).toHaveText("28");
  await expect(page.locator("yut-plays > .callout").last()).toContainText("goes wrong");
  await page.getByText("More boards").click();
  const whose = /right play|program's play/.exec(
    await page.locator("details yut-plays > .callout").last().innerText(),
  );
  await expect(page.locator('.tabs [aria-pressed="true"]').last()).toContainText(
    whose?.[0] ?? "no callout",
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);

  await page.setViewportSize({ width: 320, height: 700 });
  await page.locator(".tabs").last().scrollIntoViewIfNeeded();
  const buttons = page.locator("details").locator(".roll:visible, .tabs button:visible");
  for (const button of await buttons.all()) await expect(button).toBeInViewport({ ratio: 0.99 });
});

test("a class's words stay whole on a phone, and keys go to the play in view", async ({ page }) => {
  const names = [saved("kim.js", PROGRAMS.JavaScript.wrong), saved("lee.js", "oops(")];
  await open(page, "check", ...names, "--no-lines", "--reports", test.info().outputPath("out"));
  await expectAccessible(page);
  const word = await page.getByRole("columnheader", { name: "Student" }).evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  });
  expect(word).toBe(1);

  const turn = page.locator('.part [aria-current="step"]');
  await turn.scrollIntoViewIfNeeded();
  const before = await turn.getAttribute("title");
  for (const key of ["Shift+ArrowRight", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(turn).toHaveAttribute("title", before ?? "");
  await page.keyboard.press("ArrowLeft");
  await expect(turn).not.toHaveAttribute("title", before ?? "");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Home");
  await expect(turn).toHaveAttribute("title", before ?? "");
  await page.getByRole("link", { name: "lee" }).click();
  await expect(page.locator("h2")).toHaveText("Compile error");
});

test("a board with names can be enlarged, and then follows the piece", async ({ page }) => {
  await open(
    page,
    "explain",
    "5123455324",
    "--board",
    saved("a.toml", file("examples/boards/traditional.toml")),
  );
  const width = async () => (await page.locator(".board svg").boundingBox())?.width ?? 0;
  const small = await width();
  await page.getByLabel("Zoom").check();
  expect(await width()).toBeGreaterThan(2 * small);
  await expect(page.locator(".piece").first()).toBeInViewport({ ratio: 1 });
  for (let turn = 0; turn < 10; turn++) {
    await page.locator(".next").click();
    const mover = Number(await page.locator(".route.current").getAttribute("data-mover"));
    await page.evaluate(() => Promise.all(document.getAnimations().map((hop) => hop.finished)));
    await expect(page.locator(".piece").nth(mover - 1)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".current output")).toBeInViewport();
  await expectAccessible(page);

  await open(page, "board", "--board", test.info().outputPath("a.toml"));
  await page.getByLabel("Zoom").check();
  await expect(page.locator(".board text").first()).toBeInViewport({ ratio: 1 });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every turn of a play can be read", async ({ page }) => {
    await open(page, "explain", "5123455324");
    await expect(page.locator("output:visible").last()).toHaveText("214");
    await expect(page.locator("output:visible")).toHaveCount(11);
    await expect(page.locator("button:visible")).toHaveCount(0);
  });
});
