/** Whatever the learner typed is kept until they delete it, stays with its program, and can be had back. */

import type { Page } from "@playwright/test";
import { answer, listedAnswers, nextInput, rightAnswer } from "./questions";
import { expect, expectAccessible, Site, test } from "./site";

const KOTLIN = "fun main() {\n    val rolls = readln()\n}";

async function goTo(page: Page, view: "check" | "ask"): Promise<void> {
  await page.locator(`#to-${view}`).click();
  await expect(page.locator(`#${view}`)).toBeVisible();
}

async function openExample(site: Site): Promise<void> {
  await site.button("JavaScript").click();
  await site.stop();
  await expect(site.page.locator("#progress")).toBeHidden();
}

async function anotherTab(site: Site): Promise<Site> {
  const tab = new Site(await site.page.context().newPage());
  tab.address = site.address;
  await tab.open();
  return tab;
}

test("a solution typed over an example is the code to go back to, and the older one is kept", async ({
  site,
  page,
}) => {
  await site.open();
  await site.paste("# older");
  await openExample(site);
  await site.editor.press("x");
  await site.editor.press("ControlOrMeta+a");
  await site.editor.pressSequentially("# newer");
  await openExample(site);
  await site.button("Back to my code").click();
  await expect(site.editor).toHaveText("# newer");

  await site.button("Saved work").click();
  await expect(page.locator("#saved pre")).toHaveText(["# newer", /^x/, "# older"]);
  await expectAccessible(page);
  await site.saved("# older").getByRole("button", { name: "Open" }).click();
  await expect(site.editor).toHaveText("# older");
});

test("typing in an older tab costs another neither its draft nor its answers", async ({
  site,
  page,
}) => {
  await site.open();
  await site.paste("# old");
  const older = await anotherTab(site);
  await page.bringToFront();
  await site.paste(KOTLIN);
  await answer(page, 2);
  const answers = await listedAnswers(page);
  const same = await anotherTab(site);

  await expect(older.editor).toHaveText("# old");
  await older.editor.press("Space");
  await goTo(older.page, "ask");
  await answer(older.page, 1, () => "7");
  await expect(same.editor).toContainText("fun main");
  await same.editor.press("Space");

  await page.reload();
  await nextInput(page);
  expect(await listedAnswers(page)).toEqual(answers);
  await goTo(page, "check");
  expect(await site.code()).toBe(KOTLIN);
});

test("answers outlive a blank line, an edit and Start over", async ({ site, page }) => {
  await site.open();
  await site.paste(KOTLIN);
  await answer(page, 12);
  await site.button("Keep going").click();
  await answer(page, 10);
  const answers = await listedAnswers(page);
  expect(answers).toHaveLength(22);
  const expectAllBack = async () => {
    await expect(page.locator("#question-title")).toHaveText("Question 23");
    expect(await listedAnswers(page)).toEqual(answers);
  };

  await goTo(page, "check");
  await site.editor.press("ControlOrMeta+End");
  await site.editor.press("Enter");
  await page.reload();
  await goTo(page, "ask");
  await expectAllBack();

  await site.button("Start over").click();
  await answer(page, 1);
  await site.button("Start over").click();
  await page.reload();
  await site.button("Bring back 1 earlier answer").click();
  await site.button("Bring back 22 earlier answers").click();
  await expectAllBack();

  await goTo(page, "check");
  await site.editor.press("ControlOrMeta+End");
  await site.editor.pressSequentially("// mended");
  await goTo(page, "ask");
  await expect(page.locator("#question-title")).toHaveText("Question 1");
  await site.button("Find them").click();
  await site.saved("23 answers").getByRole("button", { name: "Open" }).click();
  await expectAllBack();
});

test("an answer that is being typed outlives a correction and a reload", async ({ site, page }) => {
  await site.open("#ask");
  await answer(page, 3);
  const input = (await nextInput(page)) ?? "";
  const [, ...others] = await listedAnswers(page);
  await page.keyboard.type(rightAnswer(input));
  await page.reload();
  await expect(page.locator("#answer")).toHaveValue(rightAnswer(input));

  await page.locator("#answers input").first().fill("100");
  await site.button("Next").click();
  await expect(page.locator("#answers label").last()).toHaveText(input);
  await expect(page.locator("#question-step")).toContainText("once more");
  expect(await listedAnswers(page)).toEqual(["100", ...others, rightAnswer(input)]);
});

test("one correction after another goes to the field that was tapped", async ({ site, page }) => {
  const fields = page.locator("#answers input");
  await site.open("#ask");
  await answer(page, 12);
  const [, , ...others] = await listedAnswers(page);
  await fields.first().fill("100");
  await fields.nth(1).click({ clickCount: 3 });
  await page.keyboard.type("1");
  // The questions begin again in the middle of the second correction.
  await expect(page.locator("#question-step")).toContainText("once more");
  await page.keyboard.type("01");
  await expect(page.locator("#answer")).toHaveValue("");
  await page.reload();
  await nextInput(page);
  expect(await listedAnswers(page)).toEqual(["100", "101", ...others]);
});

test("answers for a program that the page could run stay with it", async ({ site, page }) => {
  site.failing = /pyodide/;
  await site.open();
  await site.paste("import numpy\nprint(input())");
  await goTo(page, "ask");
  await answer(page, 2, () => "7");
  await expect(page.locator("#ask-report")).toContainText("Wrong answer");

  await goTo(page, "check");
  await site.editor.press("ControlOrMeta+End");
  await site.editor.press("1");
  await goTo(page, "ask");
  await expect(page.locator("#question-title")).toHaveText("Question 1");
  await expect(page.locator("#ask-report")).toBeEmpty();

  await goTo(page, "check");
  await site.editor.press("Backspace");
  await goTo(page, "ask");
  await expect(page.locator("#ask-report")).toContainText("Wrong answer");
});

test("a game outlives the best play, Start over, other rolls and a reload", async ({
  site,
  page,
}) => {
  const played = /#rolls=1111111111&move=1121111111$/;
  await site.open("#rolls=1111111111&move");
  await expect(page.locator(".moves")).toBeVisible();
  await page.keyboard.type("1121111111");
  await site.button("Best play").click();
  await site.button("Move the pieces").click();
  await expect(page).toHaveURL(played);

  await site.button("Start over").click();
  await site.button("Undo").click();
  await expect(page).toHaveURL(played);

  await site.button("Best play").click();
  await page.reload();
  await expect(page.locator("#board h2")).toBeVisible();
  await site.button("Move the pieces").click();
  await expect(page).toHaveURL(played);

  await site.button("Roll again").click();
  await site.button("Saved work").click();
  await site.saved("after 10 turns").getByRole("button", { name: "Open" }).click();
  await expect(page.locator("#board h2")).toContainText("Your score");
  await expect(page).toHaveURL(played);
});

test("deleting a program leaves nothing of it", async ({ site, page }) => {
  await site.open();
  await site.paste(KOTLIN);
  await answer(page, 1);
  await site.button("Saved work").click();
  page.once("dialog", (dialog) => void dialog.accept());
  await site.button("Delete").click();
  await expect(page.locator("#nothing-saved")).toBeVisible();
  await site.button("Close").click();
  await expect(page.locator("#question-title")).toHaveText("Question 1");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await page.reload();
  await goTo(page, "check");
  await expect(page.locator(".cm-placeholder")).toBeVisible();
});

test("a full storage is told of, and loses neither the saved draft nor the page's work", async ({
  site,
  page,
}) => {
  await site.open();
  await site.paste("# saved");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await site.editor.pressSequentially(" not");
  await expect(page.locator("#not-saved")).toBeVisible();
  await goTo(page, "ask");
  await answer(page, 2);
  await expect(page.locator("#question-title")).toHaveText("Question 3");
  await goTo(page, "check");
  await page.reload();
  await expect(site.editor).toHaveText("# saved");
});
