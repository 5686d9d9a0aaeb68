import { PROGRAMS } from "./programs";
import { edited, expect, test } from "./site";

test("hints come one at a time and into view, and the edit is made and checked again", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await site.open();
  await page.getByLabel("One hint at a time").check();
  await page.reload();
  expect((await site.check(PROGRAMS.JavaScript.wrong)).steered).toBe(true);
  const cause = site.report.getByText("[wrong-score]");
  await expect(cause).toHaveCount(0);
  await site.button("Show the cause").click();
  await expect(cause).toBeInViewport();
  await expect(page.locator(".faulty-line")).toHaveCount(0);
  await site.button("Show the line").click();
  await expect(page.locator(".faulty-line")).toHaveCount(1);
  await expect(site.report.getByText("main.js:8")).toBeInViewport();
  await site.button("Show everything").click();

  await page.locator("#language").dblclick();
  await site.report.locator(".added").evaluate((line) => {
    line.scrollIntoView({ block: "center" });
  });
  await expect(site.button("Make this edit")).toBeInViewport({ ratio: 1 });
  await site.button("Make this edit").click();
  await expect(site.report).toContainText("fixed");
  expect((await site.finished()).verdict).toBe("passed");
});

test("the problem and its lesson can be read", async ({ site, page }) => {
  await site.open("#problem");
  await expect(page.locator("#task")).toContainText("5 1 2 3 4 5 5 3 2 4");
  await page.getByText("Lesson: how to store the board").click();
  await expect(page.locator("#lesson svg")).toBeVisible();
});

test("a draft outlives an edited example, and moves a reload", async ({ site, page }) => {
  await site.open();
  await site.paste("# mine");
  await site.button("JavaScript").click();
  await site.button("Stop").click();
  await site.editor.press("x");
  await page.reload();
  await site.button("Back to my code").click();
  await expect(site.editor).toHaveText("# mine");

  await site.open("#rolls=5123455324&move=112");
  await expect(page.locator("#undo")).toHaveAttribute("aria-disabled", "false");
  await page.keyboard.press("Backspace");
  await expect(page).toHaveURL(/&move=11$/);
});

test("C++ crashes as at the judge, and its names and its standard are its own", async ({
  openSite: site,
}) => {
  const { right, wrong, line } = PROGRAMS["C++"];
  const unsized = edited(right, "bool taken[33];", "#include <vector>\nstd::vector<char> taken;");
  await site.paste(unsized);
  await site.button("Check my code").click();
  await expect(site.report).toContainText("Runtime error");
  await expect(site.report).toContainText("main.cpp:");
  await site.stop();
  await site.finished();

  await site.paste(
    edited(right, "turn == 10", "turn < 0")
      .replace("dice[turn]", "0")
      .replace("taken[to]) continue", "false) continue"),
  );
  await site.button("Check my code").click();
  await expect(site.report).toContainText("the stack ran out");
  await site.stop();
  await site.finished();

  const named = `#include <iostream>\n#include <algorithm>\nusing namespace std;\n${right.replaceAll("taken", "visit")}`;
  expect(
    (await site.check(edited(named, "best(0)", "best(0) * __gcd(2, 3)"), "20 s")).verdict,
  ).toBe("passed");

  const newer = await site.check(`${wrong}\nconsteval int turns() { return 10; }`);
  expect(newer).toMatchObject({ steered: true, lines: [{ line, kind: "edit" }] });
});

test("a line added to Python that is indented with tabs gets a tab", async ({ site }) => {
  await site.open();
  await site.paste("if input():\n\ta = 1");
  await site.editor.press("Enter");
  await site.editor.pressSequentially("a");
  expect(await site.code()).toMatch(/\n\ta$/);
});
