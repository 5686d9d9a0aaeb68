/** What earlier releases stored opens whole. `stored/` holds the local storage that they left. */

import { listedAnswers, nextInput } from "./questions";
import { expect, file, type Site, test } from "./site";

function storedBy(release: string): Record<string, string> {
  return JSON.parse(file(`web/tests/stored/${release}.json`)) as Record<string, string>;
}

function answersIn(stored: Record<string, string>): string[] {
  return [...new URLSearchParams(stored["yut-answers"]).values()];
}

async function upgrade(site: Site, stored: Record<string, string>): Promise<void> {
  await site.open();
  await site.page.evaluate((items) => Object.assign(localStorage, items), stored);
  await site.page.reload();
}

async function expectAnswers(site: Site, answers: string[]): Promise<void> {
  await site.open("#ask");
  await nextInput(site.page);
  expect(await listedAnswers(site.page)).toEqual(answers);
}

test("storage 1 opens whole, also after a failed download", async ({ site, page }) => {
  const stored = storedBy("a2068be");
  site.failing = /yut\.wasm/;
  await upgrade(site, stored);
  expect(await site.code()).toBe(stored["yut-draft"]);
  await expect(page.locator("#source-language")).toHaveValue("other");
  await site.open("#ask");
  await expect(page.locator("#ask-failure")).toContainText("The download failed");
  site.failing = undefined;
  await site.button("Try again").click();
  await expect(page.locator("#question-title")).toHaveText("Question 3");
  expect(await listedAnswers(page)).toEqual(answersIn(stored));
});

test("storage 2 opens whole: both drafts, the answers and Java's round", async ({ site, page }) => {
  const stored = storedBy("31dbaf2");
  await upgrade(site, stored);
  await page.reload();
  expect(await site.code()).toBe(stored["yut-draft"]);
  await site.button("Back to my code").click();
  expect(await site.code()).toBe(stored["yut-own-draft"]);
  await expectAnswers(site, answersIn(stored));
  // The first wrong answer was typed twice then, and is not asked for again.
  await expect(page.locator("#ask-report")).toContainText("Wrong answer");

  await site.open("#check");
  await site.button("Saved work").click();
  await expect(page.locator("#saved li")).toHaveCount(3);
  await site.saved("1 round run").getByRole("button", { name: "Open" }).click();
  await expect(page.locator("#java-title")).toContainText("round 2");
  await expect(site.report).not.toBeEmpty();
});

test("what a tab of storage 2 writes later is added, and overwrites nothing", async ({ site }) => {
  const draft = "import numpy\nprint(input())";
  // It did not note the program if the page could run it.
  const questions = JSON.stringify({ source: "", runs: 12, kept: 0, repeated: [] });
  for (const answers of ["5+5+5+5+5+5+5+5+5+5=130", "1+2+3+4+1+2+3+4+1+2=190"])
    await upgrade(site, { "yut-draft": draft, "yut-answers": answers, "yut-questions": questions });
  await expectAnswers(site, ["190"]);
  await site.button("Bring back 1 earlier answer").click();
  await expectAnswers(site, ["130"]);
  // No question is about these inputs, and they count all the same.
  await site.button("Finish now").click();
  await expect(site.page.locator("#ask-report")).toContainText(/\b1 input/);
});
