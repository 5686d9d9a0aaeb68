import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { listedAnswers, nextInput, rightAnswer } from "./questions";
import { expect, file, inFolder, type Json, test, yut } from "./site";

const JAVA = file("tests/programs/Yut.java");
const RUST = file("examples/submit.rs");

async function reportOf(page: Page): Promise<Json> {
  return JSON.parse((await page.locator("#ask-report").getAttribute("data-json")) ?? "") as Json;
}

/** Answers by keyboard until a cause is named or the questions end, and gives the report and their number. */
async function answerAll(page: Page, run: (input: string) => string) {
  for (let questions = 0; ; questions++) {
    let input = await nextInput(page);
    if ((await page.locator("#named:visible, #enough:visible").count()) === 2) {
      await page.locator("#enough").click();
      input = await nextInput(page);
    }
    if (input === undefined) return { questions, ...(await reportOf(page)) };
    await expect(page.locator("#answer")).toBeFocused();
    await page.keyboard.type(`${run(input)}\n`);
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

test("answers outlive a reload and a correction", async ({ site, page }) => {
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

  const later = (await listedAnswers(page)).slice(1);
  await answers.first().fill("100");
  await page.keyboard.press("Enter");
  await expect(
    page.locator("#question-input:not(:empty):visible, #finished:visible"),
  ).toBeVisible();
  expect(await listedAnswers(page)).toEqual(["100", ...later]);
});

test("no answer is the counterexample before it was typed twice", async ({ site, page }) => {
  await site.open("#ask");
  // No mistake explains these, so that any of them may become the simplest wrong answer.
  const program = (input: string) => String(Number(rightAnswer(input)) + 1000 + Number(input[0]));
  const typed = new Map<string, string[]>();
  const shown = new Set<string>();
  for (let input = await nextInput(page); ; input = await nextInput(page)) {
    if (await page.locator("#ask-report").isVisible()) {
      const { rolls, got } = (await reportOf(page)).counterexample as {
        rolls: number[];
        got: number;
      };
      const twice = [String(got), String(got)];
      expect(typed.get(rolls.join(" "))?.slice(-2)).toEqual(twice);
      shown.add(rolls.join(" "));
    }
    if (input === undefined) break;
    // Each input after the first is mistyped once.
    const isSlip = typed.size > 0 && !typed.has(input);
    const answer = program(input) + (isSlip ? "0" : "");
    typed.set(input, [...(typed.get(input) ?? []), answer]);
    await page.keyboard.type(`${answer}\n`);
  }
  expect(shown.size).toBeGreaterThan(1);
});
