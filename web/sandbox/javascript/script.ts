/** A script as a function, so that it may `return` and `await` as under Node.js. */

const IMPORT = /^import\s+(?:\*\s+as\s+)?([\w$]+|\{[^}]*\})\s+from\s+(["'][\w:/]+["']);?/gm;
/** It shares the script's first line, so every line stays where it was. */
const OPENING = "async function main() {";

/** A `}` that closes nothing of the script's own. */
export class StrayBrace extends SyntaxError {
  constructor(readonly line: number) {
    super("Unexpected token '}'");
  }
}

function parses(text: string): boolean {
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- It is parsed, and never called.
    new Function(text);
    return true;
  } catch {
    return false;
  }
}

/** Throws the error that the script has by itself, and not one that our own braces bring about. */
function throwSyntaxError(body: string): void {
  for (const { index } of body.matchAll(/\}/g)) {
    const upToBrace = body.slice(0, index + 1);
    if (parses(OPENING + upToBrace)) throw new StrayBrace(upToBrace.split("\n").length);
  }
  // With nothing after it, what the script leaves open is missed on its own last line.
  (0, eval)(OPENING + body.trimEnd());
}

export function compile(name: string, text: string): () => Promise<void> {
  const body = text
    .replace(/^#!/, "//")
    .replace(
      IMPORT,
      (_all, names: string, module: string) =>
        `const ${names.replace(/\bas\b/g, ":")} = require(${module});`,
    );
  try {
    const wrapped = `(async function () {${body}\n})\n//# sourceURL=${encodeURI(name)}`;
    return (0, eval)(wrapped) as () => Promise<void>;
  } catch (error) {
    throwSyntaxError(body);
    throw error;
  }
}
