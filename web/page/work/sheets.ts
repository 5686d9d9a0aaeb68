/** The answers that were typed for each program. */

import { type Sheet, SHEETS, type Sheets } from "./shelves";

/** How many questions are asked before a pause: to find a wrong answer, and again to find its cause. */
export const QUESTIONS_IN_A_ROUND = 12;

/** Blank lines and spaces at the ends of lines do not make another program. */
export function essence(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines.filter((line) => line !== "").join("\n");
}

export function blankSheet(): Sheet {
  return { answers: {}, repeated: [], first: [], runs: QUESTIONS_IN_A_ROUND };
}

export function answerCount(sheet: Sheet): number {
  return Object.keys(sheet.answers).length;
}

function isBlank(sheet: Sheet): boolean {
  return answerCount(sheet) === 0 && !sheet.unsent;
}

export function sheetsOf(text: string): Sheets {
  return SHEETS.get(essence(text)) ?? { current: blankSheet(), earlier: [] };
}

export function hasSheets(text: string): boolean {
  return SHEETS.get(essence(text)) !== undefined;
}

export function changeSheets(text: string, change: (sheets: Sheets) => void): void {
  const sheets = sheetsOf(text);
  change(sheets);
  sheets.earlier = sheets.earlier.filter((sheet) => !isBlank(sheet));
  if (isBlank(sheets.current) && sheets.earlier.length === 0) SHEETS.delete(essence(text));
  else SHEETS.set(essence(text), sheets);
}

export function setAside(sheets: Sheets, next: Sheet): void {
  sheets.earlier.push(sheets.current);
  sheets.current = next;
}

/** The current sheet goes to the far end, so that doing this again reaches every one. */
export function bringBack(sheets: Sheets): void {
  sheets.earlier.unshift(sheets.current);
  sheets.current = sheets.earlier.pop() ?? sheets.current;
}
