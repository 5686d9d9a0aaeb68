const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const OPENING = /^(?:\s+|#\s*(?:include|pragma|define\s+_CRT_).*)*/;
const HEADER = /#\s*include\s*([<"].*?[>"])/g;

/**
 * The `#include` lines before any code, which are most of a compiler's work. They come out the
 * same for a source and for its altered copies, though a harness adds `<stdio.h>` to those.
 */
export function openingHeaders(text: string): string {
  const opening = OPENING.exec(text.replace(COMMENT, " "))?.[0] ?? "";
  return [...opening.matchAll(HEADER)]
    .map(([, header = ""]) => header)
    .filter((header) => header !== "<stdio.h>")
    .map((header) => `#include ${header}\n`)
    .join("");
}
