/** Node's `console`. What a browser's would keep to itself counts as output at the judge. */

import { format, inspect } from "./inspect";

const GROUP_INDENT = "  ";

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** What `console.table` draws. */
function table(data: object, wanted?: string[]): string {
  const rows: [unknown, unknown][] =
    data instanceof Map || data instanceof Set ? [...[...data].entries()] : Object.entries(data);
  const records = rows.map(([, row]) => (isObject(row) ? row : { Values: row }));
  const keys = wanted ?? Object.keys(Object.assign({}, ...records) as object);
  const columns = [
    ["(index)", ...rows.map(([index]) => String(index))],
    ...keys.map((key) => [
      key,
      ...records.map((row) => (key in row ? inspect(Reflect.get(row, key)) : "")),
    ]),
  ];
  const widths = columns.map((cells) =>
    cells.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (nth: number) =>
    `│ ${widths.map((width, column) => columns[column]?.[nth]?.padEnd(width)).join(" │ ")} │`;
  const body = rows.map((_row, nth) => line(nth + 1));
  return [rule("┌", "┬", "┐"), line(0), rule("├", "┼", "┤"), ...body, rule("└", "┴", "┘")].join(
    "\n",
  );
}

export function nodeConsole(write: (descriptor: number, text: string) => void) {
  let indent = "";
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();

  const printer =
    (descriptor: number) =>
    (...values: unknown[]) => {
      const text = format(...values).replaceAll("\n", `\n${indent}`);
      write(descriptor, `${indent}${text}\n`);
    };
  const log = printer(1);
  const error = printer(2);
  const group = (...values: unknown[]) => {
    if (values.length > 0) log(...values);
    indent += GROUP_INDENT;
  };
  const timeLog = (label: unknown = "default", ...values: unknown[]) => {
    const start = starts.get(String(label));
    if (start === undefined) error(`Warning: No such label '${String(label)}'`);
    else log("%s: %sms", label, Number((performance.now() - start).toFixed(3)), ...values);
  };
  // These print only to a terminal or a debugger.
  const silent = () => undefined;

  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    trace: error.bind(null, "Trace:"),
    assert(isTrue: unknown, ...values: unknown[]) {
      if (!isTrue)
        error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
    },
    dir(value: unknown) {
      log(inspect(value));
    },
    table(data: unknown, wanted?: string[]) {
      log(isObject(data) ? table(data, wanted) : data);
    },
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(GROUP_INDENT.length);
    },
    count(label: unknown = "default") {
      const count = (counts.get(String(label)) ?? 0) + 1;
      counts.set(String(label), count);
      log("%s: %d", label, count);
    },
    countReset(label: unknown = "default") {
      counts.delete(String(label));
    },
    time(label: unknown = "default") {
      if (!starts.has(String(label))) starts.set(String(label), performance.now());
    },
    timeLog,
    timeEnd(label: unknown = "default") {
      timeLog(label);
      starts.delete(String(label));
    },
    clear: silent,
    profile: silent,
    profileEnd: silent,
    timeStamp: silent,
  };
}
