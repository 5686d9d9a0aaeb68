import { gzipSync } from "node:zlib";
import { PROGRAMS } from "./programs";
import { expect, expectAccessible, file, listen, test } from "./site";

test("the first view is under 250 kB compressed, and holds no language's runtime", async ({
  site,
  page,
}) => {
  await site.open();
  await expect(page.locator("#picture svg")).toBeVisible();
  const bytes = site.sent.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
  console.log(`The first view is ${String(bytes)} bytes, gzipped.`);
  expect(bytes).toBeLessThan(250e3);
  await expect(site.button("Check my code")).toBeInViewport({ ratio: 1 });
  for (const name of ["Pyodide", "CPython", "LLVM", "@codemirror/view", "encoding_rs"]) {
    expect(file("web/dist/licenses.txt")).toContain(name);
  }
});

test("only a browser that is too old is told so", async ({ site, page }) => {
  await site.open();
  await expect(page.locator("#too-old")).toBeHidden();
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await page.reload();
  await expect(page.locator("#too-old")).toContainText("too old");
});

test("a download that breaks off can be retried", async ({ site, page }) => {
  site.failing = /pyodide\.asm\.wasm/;
  await site.open();
  await site.button("Python").click();
  await expect(page.locator("#check-failure")).toContainText("The download failed");
  site.failing = undefined;
  await site.button("Try again").click();
  expect((await site.finished()).verdict).toBe("wrong-answer");
  expect(site.sent.filter(({ path }) => path.includes("python_stdlib"))).toHaveLength(1);
});

test("a program reaches neither the network nor the site's storage", async ({ site }) => {
  const mock = await listen((_request, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(),
  );
  let connections = 0;
  mock.server.on("connection", () => connections++);
  const script = `const address = "${mock.origin}/";
    const failure = (source) => new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onerror: reject }));
    const attempts = [
      () => fetch(address, { mode: "no-cors" }),
      () => import(address),
      () => importScripts(address),
      () => failure(new WebSocket(address.replace("http", "ws"))),
      () => failure(new EventSource(address)),
      () => failure(new Worker(address)),
      () => indexedDB.open("yut"),
      () => caches.keys(),
      () => localStorage.length,
      () => parent.document,
    ];
    const waiting = setTimeout(() => {}, 1e6);
    const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    throw new Error("origin " + origin + ", refused " + results.filter((result) => result.status === "rejected").length);`;
  await site.open();
  await site.check(script);
  await expect(site.report).toContainText("origin null, refused 10");
  await site.check(
    `import js\nrequest = js.XMLHttpRequest.new()\nrequest.open("GET", "${mock.origin}/", False)\nrequest.send()\nprint(1)`,
  );
  await expect(site.report).toContainText("NetworkError");
  expect(connections).toBe(0);
  // The mock does count what reaches it.
  await fetch(mock.origin);
  expect(connections).toBe(1);
  mock.close();
});

test("a program's text and output stay text", async ({ site, page }) => {
  const markup = "</pre><img id=injected src=x>";
  await site.open();
  await site.check(
    `require("fs").readFileSync(0);\nconsole.log("${markup}"); throw new Error("${markup}");`,
  );
  await expect(site.report).toContainText(markup);
  await site.open(`#rolls=${encodeURIComponent(markup)}`);
  await expect(page.locator("#rolls-error")).not.toBeEmpty();
  await expect(page.locator("#injected")).toHaveCount(0);
});

for (const [locale, colorScheme, width] of [
  ["ko-KR", "dark", 360],
  ["en-US", "light", 1366],
] as const) {
  test.describe(`in ${locale}, ${colorScheme}, at ${String(width)} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 700 } });

    test("every view fits and is accessible, in either language", async ({ site, page }) => {
      const inspect = async (shown: string) => {
        await expect(page.locator(shown).last()).toBeVisible();
        for (const isKorean of [locale === "ko-KR", locale !== "ko-KR"]) {
          await expect(page.locator("html")).toHaveAttribute("lang", isKorean ? "ko" : "en");
          expect(
            /[가-힣]/.test((await page.locator("main").innerText()).replace(/\(.*\)/g, "")),
          ).toBe(isKorean);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
          await expectAccessible(page);
          await page.locator("#language").press("Enter");
        }
      };
      for (const [link, shown] of [
        ["#ask", "#question-input:not(:empty)"],
        ["#problem", "#task yut-plays"],
        ["#play", "#board h2"],
        ["#rolls=5123455324&move=1", ".moves"],
        ["#check", "#picture svg"],
      ] as const) {
        await site.open(link);
        await inspect(shown);
      }
      await site.paste(PROGRAMS.JavaScript.wrong);
      await site.editor.press("ControlOrMeta+Enter");
      await site.finished();
      await expect(site.report.locator("h2")).toBeInViewport();
      await inspect("#report yut-plays");
    });
  });
}
