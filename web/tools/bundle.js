// Writes web/dist from the sources, the runtimes in node_modules and the bindings in web/target.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { board, initSync } from "../target/bindings/yut_web.js";
import { notices } from "./notices.js";

const RUNTIME_ADDRESS = JSON.stringify("https://runtime.invalid/");
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const CLANG = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];
/** Each runtime's scripts by name, and its other files. */
const RUNTIMES = {
  python: {
    scripts: { "worker.js": "sandbox/python/worker.ts" },
    files: PYODIDE.map((name) => `node_modules/pyodide/${name}`),
  },
  javascript: {
    scripts: {
      "worker.js": "sandbox/javascript/worker.ts",
      "node.js": "sandbox/javascript/node.ts",
    },
    files: [],
  },
  compiler: {
    scripts: { "worker.js": "sandbox/clang/compiler.ts" },
    files: CLANG.map((name) => `node_modules/@yowasp/clang/gen/${name}`),
  },
  wasi: { scripts: { "worker.js": "sandbox/clang/runner.ts" }, files: [] },
};

/** Every file that went into a bundle, for the list of licences. @type {Set<string>} */
const inputs = new Set();

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    // The oldest that page/supported.ts lets through.
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".py": "text", ".cpp": "text", ".cjs": "text" },
    ...options,
    metafile: true,
    write: false,
    outdir: "dist/assets",
  });
  for (const input of Object.keys(metafile.inputs)) inputs.add(input);
  return outputFiles;
}

/**
 * Writes a bundle under names that change with its contents, so that no cache mixes two releases.
 * @param {string} entry @param {import("esbuild").BuildOptions} options
 */
async function publish(entry, options = {}) {
  const files = await bundle(entry, {
    format: "esm",
    splitting: true,
    entryNames: "entry-[hash]",
    ...options,
  });
  for (const { path, contents } of files) await writeFile(path, contents);
  return `assets/${files.map(({ path }) => basename(path)).find((name) => name.startsWith("entry-")) ?? ""}`;
}

/** Not named `.gz`, which some hosts would unpack on the way. @param {string} name @param {Buffer} contents */
async function publishGzipped(name, contents) {
  const file = `${createHash("sha256").update(contents).digest("hex").slice(0, 10)}-${name}.bin`;
  const packed = await readFile(`target/gzipped/${file}`).catch(async () => {
    const fresh = await promisify(gzip)(contents);
    await writeFile(`target/gzipped/${file}`, fresh);
    return fresh;
  });
  await writeFile(`dist/runtimes/${file}`, packed);
  return { name, address: `runtimes/${file}`, bytes: packed.length };
}

/** @param {{ scripts: Record<string, string>, files: string[] }} runtime */
function publishRuntime({ scripts, files }) {
  // A sandbox can import nothing, so it evaluates each script, in which there is no `import.meta`.
  const options = {
    format: /** @type {const} */ ("iife"),
    external: ["node:*", "ws"],
    define: { RUNTIME_ADDRESS, "import.meta.url": RUNTIME_ADDRESS },
  };
  return Promise.all([
    ...Object.entries(scripts).map(async ([name, entry]) =>
      publishGzipped(
        name,
        Buffer.concat((await bundle(entry, options)).map(({ contents }) => contents)),
      ),
    ),
    ...files.map(async (path) => publishGzipped(basename(path), await readFile(path))),
  ]);
}

await rm("dist", { recursive: true, force: true });
for (const folder of ["dist/assets", "dist/runtimes", "target/gzipped"])
  await mkdir(folder, { recursive: true });

/** @type {Record<string, unknown>} */
const runtimes = {};
for (const [name, runtime] of Object.entries(RUNTIMES))
  runtimes[name] = await publishRuntime(runtime);
const module = await readFile("target/bindings/yut_web_bg.wasm");
const library = await publishGzipped("yut.wasm", module);
initSync({ module });
const engine = await publish("engine/worker.ts");
const define = {
  RUNTIMES: JSON.stringify({ ...runtimes, library: [library] }),
  BOARD: JSON.stringify(board()),
  ENGINE_ADDRESS: JSON.stringify(engine),
};
const script = await publish("page/main.ts", { define });
const test = await publish("page/supported.ts", {
  format: "iife",
  splitting: false,
  target: "es2015",
});
const style = await publish("page/styles/main.css");

const page = await readFile("page/index.html", "utf8");
await writeFile(
  "dist/index.html",
  page.replace("main.ts", script).replace("supported.ts", test).replace("styles/main.css", style),
);
await copyFile("page/icon.svg", "dist/icon.svg");
await copyFile("sandbox/frame.html", "dist/sandbox.html");
await writeFile("dist/licenses.txt", await notices(inputs));
