import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, file, inFolder, type Json, test, yut } from "./site";

const JAVA = file("tests/programs/Yut.java");
const RUST = file("examples/submit.rs");

function rightAnswer(input: string): string {
  return execFileSync(process.env.YUT ?? "yut", { input, encoding: "utf8" }).trim();
}

/** Answers by keyboard until a cause is named or the questions end, and gives the report and their number. */
async function answerAll(page: Page, run: (input: string) => string) {
  for (let questions = 0; ; questions++) {
    await expect(
      page.locator("#question-input:not(:empty):visible, #finished:visible"),
    ).toBeVisible();
    if (await page.locator("#named").isVisible()) await page.locator("#enough").click();
    if (await page.locator("#named, #finished").filter({ visible: true }).count()) {
      await expect(page.locator("#finished")).toBeVisible();
      return {
        questions,
        ...(JSON.parse(
          (await page.locator("#ask-report").getAttribute("data-json")) ?? "",
        ) as Json),
      };
    }
    await expect(page.locator("#answer")).toBeFocused();
    await page.keyboard.type(`${run(await page.locator("#question-input").innerText())}\n`);
  }
}

test("typed answers name the command line's cause", async ({ site, page }) => {
  await site.open();
  await site.paste(JAVA);
  await page.getByRole("link", { name: "Or type a few answers by hand" }).click();
  await expect(page.locator("#question-title")).toHaveText("Question 1");
  await site.button("Copy").click();
  await expect(site.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^([1-5] ){9}[1-5]\n$/);

  const classes = test.info().outputPath("classes");
  inFolder("Yut.java", JAVA, (path) =>
    execFileSync("javac", ["-encoding", "UTF-8", "-d", classes, path]),
  );
  const java = (input: string) =>
    execFileSync("java", ["-cp", classes, "boj.gold.Yut"], { input, encoding: "utf8" }).trim();
  const found = await answerAll(page, java);
  const expected = JSON.parse(
    inFolder("Main.java", JAVA, (path) => yut("check", path, "--json", "--no-lines")),
  ) as Json;
  expect(found.mistakes).toHaveLength(1);
  expect(found.mistakes).toEqual(expected.mistakes);
  console.log(`The cause was named in ${String(found.questions)} questions.`);
  expect(found.questions).toBeLessThanOrEqual(16);
  await expect(page.locator("#ask-report yut-plays")).toBeVisible();
});

test("a mistyped answer is asked for again, and the program is not blamed", async ({
  site,
  page,
}) => {
  await site.open();
  await site.paste(RUST);
  await expect(page.locator("#ask-lead")).toContainText("cannot run Rust");
  await expect(page.locator("#question-title")).toHaveText("Question 1");
  const input = await page.locator("#question-input").innerText();
  await page.keyboard.type("abc\n");
  await expect(page.locator("#answer-error")).toContainText("whole number");
  await page.locator("#answer").fill(`${rightAnswer(input)}0`);
  await page.keyboard.press("Enter");
  await expect(page.locator("#question-step")).toContainText("once more");
  await expect(page.locator("#question-input")).toHaveText(input);
  await expect(page.locator("#ask-report")).toBeEmpty();
  expect(await answerAll(page, rightAnswer)).toMatchObject({ verdict: "passed", questions: 12 });

  await site.button("Keep going").click();
  await expect(page.locator("#question-title")).toHaveText("Question 13");
  await site.button("Finish now").click();
  await expect(page.locator("#finished")).toBeVisible();
  await site.button("Start over").click();
  await expect(page.locator("#question-title")).toHaveText("Question 1");
});

test("answers outlive a reload and a correction, but not an edit of their program", async ({
  site,
  page,
}) => {
  const [input, answers] = [page.locator("#question-input"), page.locator("#answers input")];
  await site.open();
  await site.paste(RUST);
  while ((await answers.count()) < 14) {
    await expect(input).not.toBeEmpty();
    const right = Number(rightAnswer(await input.innerText()));
    await page.keyboard.type(`${String(right + (right % 7 === 3 ? 0 : 2))}\n`);
  }
  await expect(input).not.toBeEmpty();
  const waiting = await input.innerText();
  await page.reload();
  await expect(input).toHaveText(waiting);

  const typed = () =>
    answers.evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));
  const later = (await typed()).slice(1);
  await answers.first().fill("100");
  await page.keyboard.press("Enter");
  await expect(
    page.locator("#question-input:not(:empty):visible, #finished:visible"),
  ).toBeVisible();
  expect(await typed()).toEqual(["100", ...later]);

  await page.getByRole("link", { name: "Check code", exact: true }).click();
  await site.editor.press("Enter");
  await page.getByRole("link", { name: "Other languages" }).click();
  await expect(page.locator("#question-title")).toHaveText("Question 1");
  await expect(answers).toHaveCount(0);
});

test("what the first release stored opens whole, also after a failed download", async ({
  site,
  page,
}) => {
  const answers = "1+2+3+4+1+2+3+4+1+2=190&5+5+5+5+5+5+5+5+5+5=130";
  await site.open();
  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    "yut-draft": JAVA,
    "yut-draft-language": "",
    "yut-answers": answers,
  });
  site.failing = /yut\.wasm/;
  await page.reload();
  await expect(site.editor).toContainText("package boj.gold");
  await site.open("#ask");
  await expect(page.locator("#ask-failure")).toContainText("The download failed");
  site.failing = undefined;
  await site.button("Try again").click();
  await expect(page.locator("#question-title")).toHaveText("Question 3");
  await expect(page.locator("#answers input").last()).toHaveValue("130");
});
