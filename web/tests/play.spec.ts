import { expect, test, yut } from "./site";

test("a link opens the best play, and typed rolls change the link", async ({ site, page }) => {
  await site.open("#rolls=5123455324");
  await expect(page.locator("#board h2")).toContainText("214");
  await page.locator("#board .next").press("End");
  await expect(page.locator("#board output:visible")).toHaveText("214");

  await page.getByRole("textbox", { name: "Rolls" }).fill("1 2 3 4 1 2 3 4 1 7");
  await expect(page.locator("#rolls-error")).toContainText("7");
  await page.locator("#rolls").fill("51234");
  await expect(page.locator("#rolls-error")).toHaveText("found 5 rolls, but a game is 10 rolls");
  await page.locator("#rolls").fill("1 2 3 4 1 2 3 4 1 2");
  await expect(page.locator("#board h2")).toContainText("190");
  await site.button("Copy link").click();
  await expect(site.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.address}#rolls=1234123412`,
  );
});

test("pieces move by click and by key, and the page tells what was blocked and lost", async ({
  site,
  page,
}) => {
  const rolls = "1111111111";
  const headline = page.locator("#board h2");
  await site.open(`#rolls=${rolls}`);
  await site.button("Move the pieces").click();
  await page.locator('#board .piece[data-piece="1"]').click();
  await expect(headline).toContainText("2 so far");
  await page.keyboard.press("2");
  await expect(page.locator("#board .callout")).toContainText(/illegal.*piece 1/i);
  await expect(headline).toContainText("2 so far");
  await page.keyboard.press("Backspace");
  await expect(headline).toContainText("0 so far");

  await page.keyboard.type("1121111111");
  const replay = JSON.parse(yut("replay", rolls, "--pieces", "1,1,2,1,1,1,1,1,1,1", "--json")) as {
    score: number;
    behind: { turn: number };
  };
  await expect(headline).toContainText(`Your score: ${String(replay.score)}`);
  await expect(page.locator("#board .callout")).toContainText(`Turn ${String(replay.behind.turn)}`);
});

test("the keyboard alone reaches a report", async ({ site, page }) => {
  await site.open();
  const example = site.button("JavaScript");
  for (
    let presses = 0;
    presses < 20 && !(await example.evaluate((button) => button.matches(":focus")));
    presses++
  ) {
    await page.keyboard.press("Tab");
  }
  await expect(example).toBeFocused();
  await page.keyboard.press("Enter");
  await site.finished();
  await expect(site.report).toBeFocused();
});

for (const width of [360, 1366]) {
  test(`no button moves as a play advances, at ${String(width)} px`, async ({ site, page }) => {
    await page.setViewportSize({ width, height: 700 });
    for (const [link, pressed, watched] of [
      ["#rolls=5123455324", ".next", ".next, .auto, .rules"],
      ["#rolls=1155111111&move", '.moves [data-piece="2"]', "#undo, .moves button"],
    ] as const) {
      await site.open(link);
      const places = () =>
        page
          .locator(watched)
          .filter({ visible: true })
          .evaluateAll((all) =>
            all
              .map((one) => one.getBoundingClientRect())
              .map(({ x, y }) => [x, Math.round(y + scrollY)]),
          );
      await expect(page.locator(pressed)).toBeVisible();
      const before = await places();
      for (let turn = 0; turn < 8; turn++) {
        await page.locator(pressed).click();
        expect(await places()).toEqual(before);
      }
    }
  });
}

test("a phone shows every roll, and the score that a game ends with", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await site.open("#rolls=1111111111&move=112111111");
  await page.locator('.moves [data-piece="1"]').click();
  await expect(page.getByText("Your score: 105")).toBeInViewport({ ratio: 1 });
  for (const roll of await page.locator("#board .roll").all())
    await expect(roll).toBeInViewport({ ratio: 0.99 });

  await site.button("Best play").click();
  await page.locator("#board .next").press("End");
  await expect(page.locator("#board .current output")).toBeInViewport({ ratio: 1 });
});
