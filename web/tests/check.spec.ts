import { PROGRAMS } from "./programs";
import { edited, expect, file, inFolder, type Json, type Outcome, test, yut } from "./site";

function essence({ verdict, cause, mistakes, counterexample }: Outcome) {
  return { verdict, cause, mistakes: mistakes?.map(({ id }) => id), counterexample };
}

function expectSameAsCommandLine(found: Json, name: string, text: string) {
  const expected = JSON.parse(
    inFolder(name, text, (path) => yut("check", path, "--json", "--time", "600")),
  ) as Json;
  expect(essence(found)).toEqual(essence(expected));
  expect(found.habits).toEqual(expected.habits);
  expect(found.logic && essence(found.logic)).toEqual(expected.logic && essence(expected.logic));
}

for (const [language, { name, wrong, right, line, loop }] of Object.entries(PROGRAMS)) {
  test(`${language}: a wrong program, an endless loop, then a right program`, async ({
    openSite: site,
  }) => {
    const found = await site.check(wrong);
    await expect(site.page.locator("#source-language option:checked")).toHaveText(
      `${language} (detected)`,
    );
    expect(found.verdict).toBe("wrong-answer");
    expectSameAsCommandLine(found, name, wrong);
    expect(found.steered).toBe(true);
    await expect(site.report.locator("yut-plays svg:visible").first()).toBeVisible();
    expect(found.scenes).toHaveLength(1);
    expect(found.lines[0]).toMatchObject({ line, kind: "edit" });
    await expect(site.page.locator(".faulty-line").first()).toHaveText(
      wrong.split("\n")[line - 1] ?? "",
    );

    await site.paste(loop);
    await expect(site.page.locator("#stale")).toBeVisible();
    await expect(site.page.locator(".faulty-line")).toHaveCount(0);
    await site.button("Check my code").dblclick();
    await expect(site.page.locator("#stage")).toContainText(/rules|wrong answer/);
    await site.button("Stop").click();
    expect((await site.finished()).verdict).toBe("unknown");

    expect((await site.check(right)).verdict).toBe("passed");
  });
}

test("an endless loop meets the time limit, and the page works meanwhile", async ({
  openSite: site,
}) => {
  // Clang would remove this loop, as it has no effect.
  await site.paste(edited(PROGRAMS.C.loop, "volatile int n", "int n") + "\nusing namespace std;");
  await site.editor.press("ControlOrMeta+Enter");
  await expect(site.page.locator("#stage")).toContainText(/rules|wrong answer/);
  await site.page.getByRole("link", { name: "Play" }).click();
  await expect(site.page.locator("#board")).toContainText("214");
  await site.page.getByRole("link", { name: "Check code", exact: true }).click();
  await expect(site.report).toContainText("Time limit exceeded");
  await site.stop();
  expect((await site.finished()).cause).toBe("time-out");
  await expect(site.report).not.toContainText("--");
});

test("habits are worked around as on the command line", async ({ openSite: site }) => {
  const { Python, JavaScript } = PROGRAMS;
  const cpp = edited(
    PROGRAMS["C++"].right,
    "#include <cstdio>",
    '#include "pch.h"\n#include <cstdio>',
  );
  const programs = {
    "file.py": `import sys\nsys.stdin = open("../입력.txt")\n${edited(Python.wrong, "print(best", 'print(dice)\nprint("#1", best')}`,
    "count.js": edited(JavaScript.wrong, "input.trim()", 'input.split("\\n")[1]'),
    "studio.cpp": edited(
      edited(cpp, "scanf(", "scanf_s("),
      "int main() {",
      'int main() {\nfreopen("../../input.txt", "r", stdin);',
    ),
  };
  for (const [name, text] of Object.entries(programs)) {
    const found = await site.check(text);
    expect(found.habits).not.toEqual([]);
    expectSameAsCommandLine(found, name, text);
  }
});

test("a crash and a syntax error name their line", async ({ openSite: site }) => {
  for (const text of [
    "input()\nprint([][1])",
    "const input = require('fs').readFileSync(0);\nconsole.log(input.a.b);",
  ]) {
    expect((await site.check(text)).lines).toMatchObject([{ line: 2, kind: "crash" }]);
    await expect(site.page.locator(".faulty-line")).toHaveText(text.split("\n")[1] ?? "");
  }
  expect((await site.check("console.log(1);\nconst = 2;")).verdict).toBe("compile-error");
  await expect(site.report).toContainText("main.js:2");
  await expect(site.page.locator(".faulty-line")).toHaveText("const = 2;");
  await site.check("input()\nprint(1)\ndef f(:\n    pass");
  await expect(site.page.locator(".faulty-line")).toHaveText("def f(:");
});

test("what a runtime lacks is not blamed on the program", async ({ openSite: site }) => {
  const lacks = {
    "import numpy": "import numpy\nprint(input())",
    'require("crypto")': "const crypto = require('crypto');",
    "try / catch": "#include <cstdio>\nint main() { try { throw 1; } catch (int) {} }",
    "<ext/rope>": "#include <ext/rope>\nusing namespace std;\nint main() {}",
    "call stack":
      "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n):\n    return n and f(n - 1)\nprint(f(10**5))",
  };
  for (const [lack, text] of Object.entries(lacks)) {
    expect(await site.check(text)).toMatchObject({ verdict: "unknown", cause: "unsupported" });
    await expect(site.report).toContainText(lack);
    await expect(site.page.locator("#aside a")).toBeVisible();
  }
});

/** Each prints 7 on every run, if the runtime is faithful. */
const WAYS = {
  Python: [
    "import sys\nif len(sys.stdin.readline().split()) == 10:\n    print(7)\n    exit()\nprint(8)",
    "import os, sys, threading\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return f(n - 1) if n else len(os.read(0, os.fstat(0).st_size)) - 13\nthreading.Thread(target=lambda: print(f(10**5))).start()",
    "import math\nopen(0).read()\nmath.runs = getattr(math, 'runs', 6) + 1\nprint(math.runs)",
  ],
  JavaScript: [
    "const lines = [];\nrequire('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => { console.log(lines.length + 6); process.exit(); });",
    "import fs from 'node:fs';\nfs.readFileSync(0).toString();\nArray.runs = (Array.runs ?? 6) + 1;\nconsole.log('%d', Array.runs);",
  ],
  "C++": [
    '#include <cstdio>\nint main() { int big[5000000]; scanf("%d", big + 77); long one = 1; printf("%ld", (one << 40) / (1L << 40) + 6); }',
    "#include <bits/stdc++.h>\nusing namespace std;\nint main() { vector<int> rolls(10); for (int& roll : rolls) cin >> roll; cout << rolls.size() - 3 << endl; }",
    '#include <algorithm>\n#include <cstdio>\nusing namespace std;\nint array[2], vector[2];\nint main() { scanf("%d", array); printf("%d", vector[0] + 7); }',
  ],
};

for (const [language, programs] of Object.entries(WAYS)) {
  test(`${language} behaves as at the judge, and each run starts afresh`, async ({
    openSite: site,
  }) => {
    for (const text of programs) {
      await site.paste(text);
      await site.button("Check my code").click();
      const found = await site.finished();
      expect(found, text).toMatchObject({
        verdict: "wrong-answer",
        habits: [],
        counterexample: { got: 7 },
      });
      expect(found.cause).toBeUndefined();
    }
  });
}

test("a dropped file opens in any encoding, and the draft survives a reload and an example", async ({
  site,
  page,
}) => {
  const drop = async (name: string, bytes: number[]) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes },
    );
    await site.editor.dispatchEvent("drop", { dataTransfer });
  };
  await site.open();
  await drop("풀이.py", [...Buffer.from("# "), 0xc0, 0xb7, 0xb3, 0xee, 0xc0, 0xcc, 13, 10]);
  await expect(site.editor).toHaveText("# 윷놀이");
  await drop("a.exe", [77, 90, 0, 0]);
  await expect(page.locator("#source-error")).toContainText("could not be read as text");
  await drop("A.CPP", [...Buffer.from("\ufeff// 말판", "utf16le")]);
  await expect(site.editor).toHaveText("// 말판");

  await site.button("JavaScript").click();
  expect((await site.finished()).verdict).toBe("wrong-answer");
  await site.button("Back to my code").click();
  await page.reload();
  await expect(site.editor).toHaveText("// 말판");
  await expect(page.locator("#source-language")).toHaveValue("cpp");
});

test("the language is recognised, or asked for", async ({ site, page }) => {
  const sources = {
    Python: "examples/submit.py",
    "C++": "examples/submit.cpp",
    Java: "examples/Main.java",
    Rust: "examples/submit.rs",
  };
  for (const [language, path] of Object.entries(sources)) {
    await site.open("#check");
    await site.paste(file(path));
    await expect(page.locator("#source-language option:checked")).toHaveText(
      `${language} (detected)`,
    );
  }
  await expect(page.locator("#ask")).toBeVisible();
  await site.open("#check");
  await site.paste("1 + 1");
  await site.button("Check my code").click();
  await expect(page.locator("#source-error")).toContainText("Which language");
  await page.locator("#source-language").selectOption("JavaScript");
  await site.button("Check my code").click();
  expect((await site.finished()).verdict).toBe("wrong-answer");
});
