/** The wrong programs that a visitor can try. */

import javascript from "./examples/example.cjs";
import cpp from "./examples/example.cpp";
import python from "./examples/example.py";

export const EXAMPLES = { python, cpp, javascript };

export function isExample(text: string): boolean {
  return Object.values(EXAMPLES).includes(text);
}

/** Whether most of the text is lines of one example, as it is after a few edits. */
export function isMostlyExample(text: string): boolean {
  return Object.values(EXAMPLES).some((example) => {
    const lines = new Set(example.split("\n"));
    const shared = text.split("\n").filter((line) => lines.has(line));
    return 2 * shared.join("").length > text.length;
  });
}
