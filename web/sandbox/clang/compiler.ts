/** C and C++, compiled to WebAssembly by Clang. */

import { offer } from "../fetch";
import { commands, Exit, type Tree } from "@yowasp/clang";
import { BUILDING, type Built, type Order } from "../protocol";
import { Recorder } from "../recorder";
import { serve } from "../serve";

const STACK_BYTES = 64 << 20;
const MEMORY_BYTES = 1 << 30;
const COMPILING = ["-w", "-fno-exceptions", "-fno-color-diagnostics", "-Iinclude"];
/** WASI has these only as emulations, which must be asked for. */
const EMULATED = ["signal", "mman", "process-clocks"];
const LINKING = [
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
  // With the stack first, overflowing it traps, where otherwise it would overwrite the globals.
  `-Wl,--stack-first,-z,stack-size=${String(STACK_BYTES)},--max-memory=${String(MEMORY_BYTES)},--strip-all`,
];
/** Headers of GCC and Linux. Any other that is missing here is missing at the judge too. */
const JUDGES_HEADERS = /^(bits|ext|tr1|tr2|sys|linux)\/|intrin\.h$/;
/** Names that libc++ declares unasked, each with the header that brings it under GCC. */
const UNASKED: Record<string, string | undefined> = {
  visit: "variant",
  function: "functional",
};
/** These clash under GCC too, so the judge refuses them. */
const IN_EVERY_HEADER =
  "begin count data distance empty end fill find left less max min move next pair prev rank right size sort swap".split(
    " ",
  );
/** Comes before every source. The runner asks `yut_line` for the line of a crash. */
const PRELUDE = `
#ifdef __cplusplus
extern "C" {
#endif
/* As at the judge, which has no \`pause\`: the shell finds no such command. */
__attribute__((weak)) int system(const char *command) { return 127 << 8; }
static volatile int yut_line;
__attribute__((export_name("yut_line"))) int yut_read_line(void) { return yut_line; }
#ifdef __cplusplus
}
namespace std { template <class T> T yut_gcd(T a, T b) { return b ? yut_gcd(b, a % b) : a; } }
#endif
`;
let precompiled: { key: string; header: Uint8Array } | undefined;

class Rejection extends Error {}

async function clang(
  order: Order,
  options: string[],
  inputs: Tree,
): Promise<Uint8Array<ArrayBuffer>> {
  const include: Tree = {};
  for (const { path, text } of order.headers) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, include)[name] = text;
  }
  const emulations = EMULATED.map(
    (name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`,
  );
  const command = commands[order.language === "c" ? "clang" : "clang++"];
  // Each write to a file of Clang's copies the whole file, so the result comes by standard output.
  const [output, messages]: [Uint8Array[], Uint8Array[]] = [[], []];
  const into = (parts: Uint8Array[]) => (bytes: Uint8Array | null) => {
    if (bytes) parts.push(bytes.slice());
  };
  try {
    const all = [...COMPILING, ...emulations, ...order.flags, ...options, "-o", "-"];
    await command(
      all,
      { ...inputs, include },
      { stdout: into(output), stderr: into(messages), decodeASCII: false },
    );
    return joined(output);
  } catch (error) {
    throw error instanceof Exit ? new Rejection(new TextDecoder().decode(joined(messages))) : error;
  }
}

/** A `Blob` would do this, but WebKit keeps a sandboxed worker from reading one. */
function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** The options and files that spare a C++ source the parsing of its opening headers. */
async function precompile(order: Order): Promise<[string[], Tree]> {
  const key = JSON.stringify([order.opening, order.flags, order.headers]);
  const files = { "opening.h": order.opening };
  if (precompiled?.key !== key) {
    const options = [
      "-O2",
      "-Xclang",
      "-fno-pch-timestamp",
      "-fpch-instantiate-templates",
      "-x",
      "c++-header",
      "opening.h",
    ];
    precompiled = { key, header: await clang(order, options, files) };
  }
  return [
    ["-Xclang", "-fno-validate-pch", "-include-pch", "opening.pch"],
    { ...files, "opening.pch": precompiled.header },
  ];
}

function lackIn(messages: string): string | undefined {
  if (messages.includes("with exceptions disabled")) return "try / catch / throw";
  const header = /fatal error: '(.+)' file not found/.exec(messages)?.[1];
  if (header && JUDGES_HEADERS.test(header)) return `<${header}>`;
  const symbol = /undefined symbol: (fork|popen|[gs]etrlimit|tmpfile|(?:set|long)jmp)$/m.exec(
    messages,
  )?.[1];
  return symbol && `${symbol}()`;
}

/**
 * libc++ declares names that a source has not asked for, and GCC's library does not. So
 * `int queue[4]` is ambiguous only here. These macros give such variables other names, and
 * supply GCC's `__gcd`.
 */
function renamings(text: string, messages: string): string {
  const ambiguous = [...messages.matchAll(/reference to '(\w+)' is ambiguous/g)].map(
    ([, name]) => name ?? "",
  );
  const isUnasked = (name: string) =>
    !text.includes(`<${UNASKED[name] ?? name}>`) && !text.includes("bits/stdc++.h");
  const names = [...new Set(ambiguous)].filter(
    (name) => isUnasked(name) && !IN_EVERY_HEADER.includes(name),
  );
  const macros = names.map((name) => `#define ${name} ${name}_\n`);
  return macros.join("") + (messages.includes("__gcd") ? "#define __gcd yut_gcd\n" : "");
}

async function build(order: Order, renaming = ""): Promise<Built> {
  const { name, language, text } = order;
  const recorder = new Recorder(BUILDING);
  const plain: [string[], Tree] = [[], {}];
  // If the headers fail, the plain build says so with the source's own name.
  const [options, files] = language === "cpp" ? await precompile(order).catch(() => plain) : plain;
  try {
    const level = order.optimises ? "-O2" : "-O0";
    const inputs = { ...files, "renaming.h": PRELUDE + renaming, [name]: text };
    // In one command, the object would be written to a file.
    const compiling = [level, ...options, "-include", "renaming.h", "-c", name];
    const object = await clang(order, compiling, inputs);
    const code = await clang(order, ["main.o", ...LINKING], { "main.o": object });
    return { program: { name, language, code } };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const further = renamings(text, error.message);
    if (further && !renaming.includes(further)) return build(order, renaming + further);
    const lacks = lackIn(error.message);
    return lacks ? { lacks } : { failed: recorder.finish({ exited: 1 }, error.message) };
  }
}

serve({
  async load(files) {
    offer(files);
    await commands.clang(undefined, {}, { fetchProgress: () => undefined });
  },
  build,
});
