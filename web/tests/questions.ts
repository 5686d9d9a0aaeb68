/** A learner's ways with the questions. */

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect } from "./site";

export function rightAnswer(input: string): string {
  return execFileSync(process.env.YUT ?? "yut", { input, encoding: "utf8" }).trim();
}

/** The input that is asked next, or `undefined` once the questions have ended. */
export async function nextInput(page: Page): Promise<string | undefined> {
  await expect(
    page.locator("#question-input:not(:empty):visible, #finished:visible"),
  ).toBeVisible();
  if (await page.locator("#finished").isVisible()) return undefined;
  return page.locator("#question-input").innerText();
}

/** Answers so many questions by keyboard, and waits for what follows. */
export async function answer(page: Page, count: number, run = rightAnswer): Promise<void> {
  for (let asked = 0; asked < count; asked++) {
    const input = await nextInput(page);
    expect(input).toBeDefined();
    await page.keyboard.type(`${run(input ?? "")}\n`);
  }
  await nextInput(page);
}

export function listedAnswers(page: Page): Promise<string[]> {
  return page
    .locator("#answers input")
    .evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));
}
