/** The main paths in Firefox or WebKitGTK. Playwright drives only its own builds of those, so WebDriver does. */

import { spawn } from "node:child_process";
import { test } from "@playwright/test";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { PROGRAMS } from "./programs";
import { expect, type Json, listen, Server } from "./site";

const ENGINES = {
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    driver: "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
  },
};

const server = new Server();
const stops: (() => unknown)[] = [];
let browser: WebDriver;

function find(selector: string) {
  return browser.findElement(By.css(selector));
}

function expectText(selector: string) {
  return expect.poll(
    () =>
      browser.executeScript<string>(
        "return document.querySelector(arguments[0])?.textContent ?? ''",
        selector,
      ),
    { timeout: 500_000 },
  );
}

async function check(text: string): Promise<Json> {
  await browser.get(`${server.address}#check`);
  await browser.executeScript("localStorage.setItem('yut-draft', arguments[0])", text);
  await browser.navigate().refresh();
  await find('#time [value="600"]').click();
  await find("#start").click();
  await expect.poll(() => find("#progress").isDisplayed(), { timeout: 500_000 }).toBe(false);
  expect(await find("#check-failure").getText()).toBe("");
  return JSON.parse((await find("#report").getAttribute("data-json")) ?? "") as Json;
}

test.beforeAll(async () => {
  const { driver, capabilities } = ENGINES[test.info().project.name as keyof typeof ENGINES];
  const { origin, close } = await listen(() => undefined);
  close();
  const process = spawn(driver, [`--port=${new URL(origin).port}`], { stdio: "ignore" });
  stops.push(process.kill.bind(process), await server.start());
  await expect
    .poll(() =>
      fetch(`${origin}/status`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  browser = await new Builder().usingServer(origin).withCapabilities(capabilities).build();
  stops.unshift(browser.quit.bind(browser));
});

test.afterAll(async () => {
  for (const stop of stops) await stop();
});

for (const language of ["Python", "C++", "JavaScript"] as const) {
  test(`${language} gets its cause and its line`, async () => {
    const { wrong, line } = PROGRAMS[language];
    const found = await check(wrong);
    expect(found.scenes).toHaveLength(1);
    expect(found.lines[0]).toMatchObject({ line, kind: "edit" });
    await expectText(".faulty-line").toBe(wrong.split("\n")[line - 1]);
  });
}

test("a program reaches neither the network nor the site's storage", async () => {
  const mock = await listen((_request, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(),
  );
  let connections = 0;
  mock.server.on("connection", () => connections++);
  await check(`const waiting = setTimeout(() => {}, 1e6);
    const attempts = [() => fetch("${mock.origin}/"), () => import("${mock.origin}/"), () => indexedDB.open("yut")];
    const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    throw new Error("refused " + results.filter((result) => result.status === "rejected").length);`);
  mock.close();
  await expectText("#report").toContain("refused 3");
  expect(connections).toBe(0);
});

test("a play is stepped through", async () => {
  await browser.get(`${server.address}#rolls=5123455324`);
  await expectText("#board h2").toContain("214");
  await find("#board .next").click();
  await expectText("#board .current output").toBe("10");
  await find("#board .next").sendKeys(Key.END);
  await expectText("#board .current output").toBe("214");
});

test("a typed draft outlives a reload", async () => {
  await browser.get(`${server.address}#check`);
  await expect.poll(() => find(".cm-content").isDisplayed()).toBe(true);
  await browser.executeScript("document.querySelector('.cm-content').focus()");
  await browser.actions().sendKeys("윷 17825").perform();
  await expectText(".cm-content").toContain("17825");
  await browser.navigate().refresh();
  await expectText(".cm-content").toContain("17825");
  expect(await find("#too-old").isDisplayed()).toBe(false);
});
