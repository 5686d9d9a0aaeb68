import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, file, inFolder, type Json, test, yut } from "./site";

const JAVA = file("tests/programs/Yut.java");

async function runFile(page: Page): Promise<string> {
  await expect(page.locator("#java-steps")).not.toHaveAttribute("inert");
  const saving = page.waitForEvent("download");
  await page.locator("#save-java").click();
  const path = test.info().outputPath((await saving).suggestedFilename());
  await (await saving).saveAs(path);
  // The JVM's second compiler would keep a core busy for nothing.
  return execFileSync("java", ["-XX:TieredStopAtLevel=1", path], {
    encoding: "utf8",
    stdio: "pipe",
  });
}

test("Java gets the command line's cause and place in its rounds, whatever is pasted", async ({
  site,
  page,
}) => {
  const title = page.locator("#java-title");
  const block = page.locator("#block");
  const error = page.locator("#java-error");
  await site.open();
  await site.paste(JAVA);
  await expect(title).toContainText("round 1");
  await expectAccessible(page);
  const first = await runFile(page);
  for (const [pasted, complaint] of [
    ["error: cannot find symbol", "no YUT BEGIN"],
    [first.slice(0, -100), "missing or changed"],
    [first.replace(/\n.{76}\n(?=.{76}\n.*\n-)/, "\n"), "missing or changed"],
  ] as const) {
    await block.fill("");
    await expect(error).toBeEmpty();
    await block.fill(pasted);
    await expect(error).toContainText(complaint);
  }
  await block.fill(
    `> java YutCheck\n${first}\nProcess finished with exit code 0`.replaceAll("\n", "\r\n"),
  );
  await expect(title).toContainText("round 2");
  await page.reload();
  await expect(title).toContainText("round 2");
  await site.editor.press("Space");
  await expect(page.locator("#java")).toBeHidden();
  await site.editor.press("Backspace");
  await expect(page.locator("#java-steps:not([inert])")).toBeVisible();
  await expect(title).toContainText("round 2");
  await block.fill(first);
  await expect(error).toContainText("another round");
  for (let round = 3; await page.locator("#java").isVisible(); round++) {
    await block.fill(await runFile(page));
    await expect(title).toContainText(`round ${String(round)}`);
  }

  const found = await site.finished();
  const expected = JSON.parse(
    inFolder("Main.java", JAVA, (path) => yut("check", path, "--json", "--time", "600")),
  ) as Json;
  const essence = ({ verdict, habits, mistakes, scenes }: Json) => [
    verdict,
    habits,
    mistakes,
    scenes.map(({ kind, square, mistake }) => [kind, square, mistake]),
  ];
  expect(essence(found)).toEqual(essence(expected));
  expect(found.lines[0]?.line).toBe(17);
  await expect(page.locator(".faulty-line").first()).toBeVisible();

  await site.editor.press("Enter");
  await expect(page.locator("#stale")).toBeVisible();
  await site.button("Check my code").click();
  await expect(title).toContainText("round 1");
  await block.fill(first);
  await expect(error).toContainText("another version of your code");
});
