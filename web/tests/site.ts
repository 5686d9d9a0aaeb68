/** The built site on a plain static server, under a sub-path, and a user's ways with it. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import axe from "axe-core";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

// Playwright sets this, and Node.js would then print its answers in colour.
delete process.env.FORCE_COLOR;

const REPOSITORY = join(import.meta.dirname, "../..");
const SUB_PATH = "/someone/yut/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Outcome {
  verdict: string;
  cause?: string;
  mistakes?: { id: string }[];
  counterexample?: unknown;
}

export interface Json extends Outcome {
  steered: boolean;
  scenes: { kind: string; square?: string; mistake?: unknown }[];
  habits: string[];
  logic?: Outcome;
  lines: { line: number; kind: string }[];
}

/** A file of the repository. */
export function file(path: string): string {
  return readFileSync(join(REPOSITORY, path), "utf8");
}

/** `text` with `old` replaced, which must be there. */
export function edited(text: string, old: string, replacement: string): string {
  expect(text).toContain(old);
  return text.replace(old, replacement);
}

export function inFolder<T>(name: string, text: string, action: (path: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "yut-site-"));
  try {
    writeFileSync(join(folder, name), text);
    return action(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function yut(...parameters: string[]): string {
  const { stdout, error } = spawnSync(process.env.YUT ?? "yut", parameters, {
    encoding: "utf8",
    env: { ...process.env, XDG_CACHE_HOME: base.info().outputDir },
  });
  if (error) throw error;
  return stdout;
}

export async function listen(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close().closeAllConnections();
  };
  return {
    server,
    close,
    origin: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`,
  };
}

export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ iframes: false }),
  );
  const places = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target.join(" ")}`),
  );
  expect(places).toEqual([]);
}

export class Server {
  /** What the server has sent. */
  readonly sent: { path: string; body: Buffer }[] = [];
  /** The server breaks off in the middle of the files that match. */
  failing: RegExp | undefined;
  address = "";

  /** Gives the way to stop it. */
  async start(): Promise<() => void> {
    const { origin, close } = await listen(this.serve);
    this.address = origin + SUB_PATH;
    return close;
  }

  readonly serve: RequestListener = (request, response) => {
    const path = (request.url ?? "").replace(SUB_PATH, "") || "index.html";
    readFile(join(REPOSITORY, "web/dist", path)).then(
      (body) => {
        this.sent.push({ path, body });
        response.writeHead(200, {
          "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        });
        if (this.failing?.test(path))
          response.write(body.subarray(0, body.length / 2), () => response.destroy());
        else response.end(body);
      },
      () => response.writeHead(404).end(),
    );
  };
}

export class Site extends Server {
  /** Requests outside its folder, and what the page threw. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    super();
  }

  get editor() {
    return this.page.locator(".cm-content");
  }

  get report() {
    return this.page.locator("#report");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** An entry in the list of saved work. */
  saved(text: string) {
    return this.page.locator("#saved li").filter({ hasText: text });
  }

  /** What the editor holds, as a learner would copy it. */
  async code(): Promise<string> {
    await this.page.bringToFront();
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+c");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async open(hash = ""): Promise<void> {
    await this.page.goto(this.address + hash);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+v");
  }

  /** Pastes a program and checks it, with time enough on any machine. */
  async check(text: string, time = "10 min"): Promise<Json> {
    await this.paste(text);
    await this.page.locator("#time").selectOption(time);
    await this.button("Check my code").click();
    return this.finished();
  }

  /** Spares the rest of a check, if any is left. */
  async stop(): Promise<void> {
    await this.button("Stop").evaluateAll((buttons) => {
      for (const button of buttons) (button as HTMLElement).click();
    });
  }

  async finished(): Promise<Json> {
    await expect(this.page.locator("#progress")).toBeHidden({ timeout: 0 });
    await expect(this.page.locator("#check-failure:visible")).toHaveText([], { timeout: 1000 });
    return JSON.parse((await this.report.getAttribute("data-json")) ?? "") as Json;
  }
}

/** Every test also proves that the page asks for nothing outside its folder, and throws nothing. */
async function visit(page: Page, use: (site: Site) => Promise<void>): Promise<void> {
  const site = new Site(page);
  const close = await site.start();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  page.context().on("response", (response) => {
    if (!response.url().startsWith(site.address) && !/^(blob|data):/.test(response.url()))
      site.faults.push(response.url());
  });
  page.on("request", (request) => {
    const isPage = request.frame() === page.mainFrame();
    if (isPage && !request.url().startsWith(site.address) && !request.url().startsWith("blob:"))
      site.faults.push(request.url());
  });
  page.on("pageerror", (error) => site.faults.push(String(error)));
  await use(site);
  close();
  expect(site.faults).toEqual([]);
}

/**
 * `site` is a first visit. `openSite` stays open from test to test, as a learner's tab does, which
 * spares each the start of Clang and Python.
 */
export const test = base.extend<{ site: Site; openSite: Site }, { tab: Site }>({
  site: ({ page }, use) => visit(page, use),
  tab: [
    async ({ browser }, use, { project }) => {
      const { locale = "", viewport = null } = project.use;
      const context = await browser.newContext({ locale, viewport });
      await visit(await context.newPage(), async (site) => {
        await site.open();
        await use(site);
      });
      await context.close();
    },
    { scope: "worker" },
  ],
  async openSite({ tab }, use) {
    const time = tab.page.locator("#time");
    const usual = await time.inputValue();
    await use(tab);
    await time.selectOption(usual);
    // A blinking cursor would be drawn all through the tests that have a page of their own.
    await tab.editor.blur();
    expect(tab.faults).toEqual([]);
  },
});
