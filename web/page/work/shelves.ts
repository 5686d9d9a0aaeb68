/**
 * What the learner has typed, in version 3 of the site's storage.
 *
 * A record is named by what it was typed for: a program's text, or a game's rolls. So it cannot
 * pass to another program, it is there again when that text is, and tabs with different programs
 * do not meet. Records are read when they are needed, since another tab may have added to them.
 */

import { Shelf } from "../storage";

/** The answers typed for one program, and what else decides its questions. */
export interface Sheet {
  /** By input, in the order of asking. */
  answers: Record<string, number>;
  /** The inputs whose answers were typed twice. */
  repeated: string[];
  /** The inputs that come before any other, so that none is lost when the questions change. */
  first: string[];
  /** How many inputs to try while no answer is wrong. */
  runs: number;
  /** An answer that is being typed. */
  unsent?: { input: string; typed: string };
}

export interface Sheets {
  current: Sheet;
  /** What "Start over" has set aside, the latest last. */
  earlier: Sheet[];
}

/** By a program's text. `language` is the one that was chosen, or empty. */
export const DRAFTS = new Shelf<{ language: string; time: number }>("3-draft");
/** By a program's text without its blank lines and the spaces at its lines' ends. */
export const SHEETS = new Shelf<Sheets>("3-answers");
/** What Java's rounds have printed, by the program's exact text, to which each block is bound. */
export const ROUNDS = new Shelf<string[]>("3-rounds");
/** The pieces that were moved, by the rolls. */
export const GAMES = new Shelf<{ moved: number[]; time: number }>("3-game");
/** The key of the draft that a tab has open. */
export const OPEN_DRAFT = "3-open";
