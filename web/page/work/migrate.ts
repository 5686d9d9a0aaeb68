/**
 * Moves what versions 1 and 2 of the storage hold to the shelves. Version 1 had one draft and its
 * answers. Version 2 added a second draft, the course of the questions, and Java's rounds.
 */

import { isRunnable } from "../machine/workers";
import { recognise } from "../recognise";
import { forget, isAllSaved, parsed, recall } from "../storage";
import { type Draft, draftOfTab, openDraft, saveDraft } from "./drafts";
import { changeSheets, QUESTIONS_IN_A_ROUND, setAside } from "./sheets";
import { DRAFTS, ROUNDS, type Sheet } from "./shelves";

const OLD_KEYS = [
  "draft",
  "draft-language",
  "own-draft",
  "own-draft-language",
  "answers",
  "questions",
  "java-rounds",
];

interface OldCourse {
  source?: string;
  runs?: number;
  /** How many answers came before any question. */
  kept?: number;
  repeated?: string[];
}

/** A tab of an older release may still be open and write again, so this adds to what is there. */
export function migrate(): void {
  if (OLD_KEYS.every((key) => recall(key) === undefined)) return;
  const draft = oldDraft("draft") ?? draftOfTab();
  moveRounds();
  moveAnswers(draft);
  const own = oldDraft("own-draft");
  if (own) saveDraft(own);
  openDraft(draft);
  if (isAllSaved()) OLD_KEYS.forEach(forget);
}

function oldDraft(key: string): Draft | undefined {
  const text = recall(key);
  return text === undefined ? undefined : { text, language: recall(`${key}-language`) ?? "" };
}

function saveSource(text: string): void {
  saveDraft({ text, language: DRAFTS.get(text)?.language ?? "" });
}

function moveRounds(): void {
  const old = parsed(recall("java-rounds")) as { source?: string; outputs?: string[] } | undefined;
  if (!old?.source || !old.outputs) return;
  if (old.outputs.length >= (ROUNDS.get(old.source)?.length ?? 0))
    ROUNDS.set(old.source, old.outputs);
  saveSource(old.source);
}

function runsElsewhere({ text, language }: Draft): boolean {
  const known = language || recognise(text);
  return known !== undefined && !isRunnable(known);
}

function moveAnswers(draft: Draft): void {
  const pairs = [...new URLSearchParams(recall("answers"))];
  if (pairs.length === 0) return;
  const course = (parsed(recall("questions")) ?? {}) as OldCourse;
  const sheet: Sheet = {
    answers: Object.fromEntries(pairs.map(([input, answer]) => [input, Number(answer)])),
    repeated: course.repeated ?? [],
    first: pairs.slice(0, course.kept).map(([input]) => input),
    runs: course.runs ?? Math.max(QUESTIONS_IN_A_ROUND, pairs.length),
  };
  // Version 2 kept `source` up to date only for programs that the page cannot run.
  const source = course.source ?? draft.text;
  const isNoted = runsElsewhere(draft) || runsElsewhere({ text: source, language: "" });
  const owner = isNoted ? source : draft.text;
  changeSheets(owner, (sheets) => {
    if (JSON.stringify(sheets.current) !== JSON.stringify(sheet)) setAside(sheets, sheet);
  });
  saveSource(owner);
}
