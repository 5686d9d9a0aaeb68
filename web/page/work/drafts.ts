/** The learner's programs. One is kept until it is deleted, or edited with nothing typed for it. */

import { recallForTab, rememberForTab } from "../storage";
import { essence, hasSheets } from "./sheets";
import { DRAFTS, OPEN_DRAFT, ROUNDS, SHEETS } from "./shelves";

export interface Draft {
  text: string;
  /** The language that was chosen, or empty. */
  language: string;
}

export const NO_DRAFT: Draft = { text: "", language: "" };

let lastSaving = 0;

/** The latest first. */
export function savedDrafts(): (Draft & { time: number })[] {
  const drafts = DRAFTS.names.map((text) => ({ text, language: "", time: 0, ...DRAFTS.get(text) }));
  return drafts.sort((one, other) => other.time - one.time);
}

/** What this tab had open. A new tab opens the latest. */
export function draftOfTab(): Draft {
  const draft = (recallForTab(OPEN_DRAFT) as Draft | undefined) ?? savedDrafts()[0];
  if (draft) rememberForTab(OPEN_DRAFT, draft);
  return draft ?? NO_DRAFT;
}

/** An empty editor is saved only for the answers that were typed with it. */
export function saveDraft({ text, language }: Draft): void {
  if (!text.trim() && !hasSheets(text)) return;
  // Two drafts may be saved within one tick of the clock, and must keep their order.
  lastSaving = Math.max(Date.now(), lastSaving + 1);
  DRAFTS.set(text, { language, time: lastSaving });
}

/** Makes it this tab's draft. */
export function openDraft(draft: Draft): void {
  saveDraft(draft);
  rememberForTab(OPEN_DRAFT, draft);
}

/** `after` takes the place of `before`, unless answers or rounds would be left without their program. */
export function editDraft(before: Draft, after: Draft): void {
  const leavesAnswers = hasSheets(before.text) && essence(before.text) !== essence(after.text);
  const isNeeded = leavesAnswers || Boolean(ROUNDS.get(before.text)?.length);
  if (isNeeded) saveDraft(before);
  openDraft(after);
  if (isNeeded || before.text === after.text) return;
  DRAFTS.supersede(before.text, after.text);
  ROUNDS.delete(before.text);
}

/** Deletes a program with all that was typed for it. */
export function deleteDraft(text: string): void {
  DRAFTS.delete(text);
  ROUNDS.delete(text);
  const name = essence(text);
  if (!DRAFTS.names.some((other) => essence(other) === name)) SHEETS.delete(name);
}
