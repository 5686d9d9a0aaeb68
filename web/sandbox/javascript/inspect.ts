/** Values as Node.js prints them, but always on one line. */

/** What lies deeper is only named. */
const DEEPEST = 2;

function keyOf(key: string): string {
  return /^[a-z_]\w*$/i.test(key) ? key : inspect(key);
}

function enclosed(open: string, items: string[], close: string): string {
  return items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
}

function inspectObject(value: object, depth: number): string {
  if (value instanceof Error || value instanceof RegExp) return String(value);
  const kind = (value as { constructor?: { name: string } }).constructor?.name ?? "Object";
  if (depth > DEEPEST) return `[${kind}]`;
  const inner = (item: unknown) => inspect(item, depth + 1);
  if (Array.isArray(value)) return enclosed("[", Array.from(value, inner), "]");
  if (value instanceof Set)
    return enclosed(`Set(${String(value.size)}) {`, [...value].map(inner), "}");
  if (value instanceof Map) {
    const pairs = [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`);
    return enclosed(`Map(${String(value.size)}) {`, pairs, "}");
  }
  if (ArrayBuffer.isView(value)) {
    const items = Object.values(value).map(inner);
    return enclosed(`${kind}(${String(items.length)}) [`, items, "]");
  }
  const members = Object.entries(value).map(([key, item]) => `${keyOf(key)}: ${inner(item)}`);
  return enclosed(kind === "Object" ? "{" : `${kind} {`, members, "}");
}

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${String(value)}n`;
  if (typeof value === "function")
    return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  if (typeof value === "object" && value !== null) return inspectObject(value, depth);
  return Object.is(value, -0) ? "-0" : String(value);
}

function show(value: unknown): string {
  return typeof value === "string" ? value : inspect(value);
}

/** What each of `%s`, `%d` and the like makes of its value. */
const MARKS: Record<string, (value: unknown) => string> = {
  s: show,
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value)),
  i: (value) => inspect(typeof value === "bigint" ? value : parseInt(String(value))),
  f: (value) => inspect(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
  c: () => "",
};

/** What `console.log` prints. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(show).join(" ");
  const filled = first.replace(/%(.)/g, (mark, letter: string) => {
    if (letter === "%") return "%";
    const fill = MARKS[letter];
    return fill && rest.length > 0 ? fill(rest.shift()) : mark;
  });
  return [filled, ...rest.map(show)].join(" ");
}
