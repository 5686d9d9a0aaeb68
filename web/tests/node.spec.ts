/** The page's stand-in for Node.js, beside the real one. */

import { spawnSync } from "node:child_process";
import { runInNewContext } from "node:vm";
import { nodeConsole } from "../sandbox/javascript/console";
import { BUILDING } from "../sandbox/protocol";
import { Recorder } from "../sandbox/recorder";
import { PROGRAMS } from "./programs";
import { edited, expect, inFolder, test } from "./site";

function node(text: string) {
  return inFolder("main.js", text, (path) =>
    spawnSync(process.execPath, [path], { encoding: "utf8" }),
  );
}

const CONSOLE = `
  console.log(7, "a", -0, 7n, null, [1, ["b"]], { c: [], "d e": {} }, new Int32Array(2), () => 1);
  console.log("%d|%i|%f|%s|%j|%o|%c|%%|%x|%s", "7", 7.5, "7.5", "a", [1], "b", "red");
  console.log("100%%");
  console.log();
  console.info(1); console.debug(2); console.dirxml(3, "a"); console.dir("4"); console.dir(5);
  console.table(6); console.table([1, "a"]); console.table([[1, 2], [3]]); console.table({ a: { b: 1 } });
  console.count(); console.count(); console.count("a"); console.countReset(); console.count();
  console.time(); console.timeLog("default", 1); console.timeEnd(); console.timeEnd(); console.timeLog("b");
  console.group("a"); console.groupCollapsed(); console.log("b\\nc"); console.groupEnd(); console.log(1);
  console.groupEnd(); console.groupEnd(); console.log(2);
  console.error(1); console.warn(2); console.trace(3); console.assert(false); console.assert(true);
  console.clear(); console.profile(); console.profileEnd(); console.timeStamp();`;

test("every method of console prints what Node.js prints", () => {
  let printed = "";
  const standIn = nodeConsole((descriptor, text) => (printed += descriptor === 1 ? text : ""));
  runInNewContext(CONSOLE, { console: standIn });
  const timeless = (text: string) => text.replace(/[\d.]+m?s\b/g, "0ms");
  expect(timeless(printed)).toBe(timeless(node(CONSOLE).stdout));
  for (const method of Object.keys(standIn)) expect(CONSOLE).toContain(`console.${method}(`);
});

test("a short output is kept whole, and of a long one the end", () => {
  const recorder = new Recorder({ ...BUILDING, kept: 20 });
  let printed = "";
  for (const length of [0, 1, 7, 12, 19, 3, 100, 1, 20, 20, 5]) {
    const text = String(printed.length).repeat(length).slice(0, length);
    recorder.write(1, new TextEncoder().encode(text));
    printed += text;
    const { stdout } = recorder.finish("stopped");
    expect(stdout.slice(-20)).toBe(printed.slice(-20));
    expect(stdout.length).toBeLessThanOrEqual(40);
  }
});

const { right } = PROGRAMS.JavaScript;

test("a right program that times itself prints too much", async ({ openSite: site }) => {
  await site.paste(`console.time();\n${right}\nconsole.timeEnd();`);
  await site.button("Check my code").click();
  await expect(site.report).toContainText("Wrong answer");
  await site.stop();
  expect((await site.finished()).cause).toBe("extra-output");
});

test("an interval keeps a script alive until it is cleared, as under Node.js", async ({
  openSite: site,
}) => {
  const ends = `require("fs").readFileSync(0);
    setInterval(() => {}, 1e6).unref();
    clearTimeout(+setTimeout(console.log, 1e6, 1));
    clearImmediate(setImmediate(console.log, 2));
    let ticks = 0;
    const timer = setInterval((last) => {
      if (++ticks === last) { clearInterval(timer); setImmediate(console.log, ticks); }
    }, 1, 7);`;
  expect(node(ends).stdout).toBe("7\n");
  const found = await site.check(ends);
  expect(found).toMatchObject({ habits: [], counterexample: { got: 7 } });
});

test("a brace too few or too many is told as Node.js tells it, on a line of the source", async ({
  openSite: site,
}) => {
  const whole = "function f() {\n  if (1) {\n    console.log('}');\n  }\n}\nf();\n\nf();";
  for (const text of [
    edited(whole, "  }\n", ""),
    edited(whole, "f();\n", "}\n"),
    `${whole}\n}`,
    `${whole}\nconsole.log([1,`,
  ]) {
    const { stderr } = node(text);
    const found = await site.check(`${text}\n\n`);
    expect(found.lines).toMatchObject([{ line: Number(/main\.js:(\d+)/.exec(stderr)?.[1]) }]);
    await expect(site.report).toContainText(/SyntaxError.*/.exec(stderr)?.[0] ?? "no error");
  }
});
