/** The list of all that the learner has typed, from which any of it is opened or deleted. */

import type { Words } from "../../engine/api";
import { element, onClick } from "../dom";
import { LABELS, PHRASES } from "../labels";
import { inLanguage } from "../language";
import { LANGUAGE_NAMES, recognise } from "../recognise";
import { type Draft, savedDrafts } from "../work/drafts";
import { answerCount, sheetsOf } from "../work/sheets";
import { GAMES, ROUNDS } from "../work/shelves";

export interface SavedListener {
  openDraft(draft: Draft): void;
  deleteDraft(text: string): void;
  deleteGame(rolls: string): void;
}

interface Entry {
  facts: Words[];
  time: number;
  /** The code or the rolls. */
  text: string;
  open(): void;
  delete(): void;
}

function factsOf({ text, language }: Draft): Words[] {
  const names: Partial<Record<string, string>> = LANGUAGE_NAMES;
  const name = names[language || (recognise(text) ?? "")];
  const { current, earlier } = sheetsOf(text);
  const answers = [current, ...earlier].reduce((sum, sheet) => sum + answerCount(sheet), 0);
  const rounds = ROUNDS.get(text)?.length ?? 0;
  const facts: Words[] = [];
  if (name) facts.push({ en: name, ko: name });
  facts.push(text.trim() ? PHRASES.lines(text.trimEnd().split("\n").length) : LABELS.withoutCode);
  if (answers > 0) facts.push(PHRASES.answers(answers));
  if (rounds > 0) facts.push(PHRASES.roundsDone(rounds));
  return facts;
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export class SavedView {
  #dialog = element("saved", HTMLDialogElement);

  constructor(private readonly listener: SavedListener) {
    for (const button of ["show-saved", "show-other-answers"]) {
      onClick(button, () => {
        this.#list();
        this.#dialog.showModal();
      });
    }
    onClick("close-saved", () => {
      this.#dialog.close();
    });
  }

  #entries(): Entry[] {
    const programs = savedDrafts().map(({ text, language, time }) => ({
      facts: factsOf({ text, language }),
      time,
      text,
      open: this.listener.openDraft.bind(this.listener, { text, language }),
      delete: this.listener.deleteDraft.bind(this.listener, text),
    }));
    const games = GAMES.names.map((rolls) => {
      const { moved = [], time = 0 } = GAMES.get(rolls) ?? {};
      return {
        facts: [PHRASES.game(moved.length)],
        time,
        text: rolls.split("").join(" "),
        open: () => (location.hash = `rolls=${rolls}&move=${moved.join("")}`),
        delete: this.listener.deleteGame.bind(this.listener, rolls),
      };
    });
    return [...programs, ...games].sort((one, other) => other.time - one.time);
  }

  #list(): void {
    const entries = this.#entries();
    element("nothing-saved").hidden = entries.length > 0;
    element("saved-list").replaceChildren(...entries.map((entry) => this.#item(entry)));
  }

  #item(entry: Entry): HTMLElement {
    const open = make("button", inLanguage(LABELS.open));
    open.addEventListener("click", () => {
      this.#dialog.close();
      entry.open();
    });
    const remove = make("button", inLanguage(LABELS.delete), "quiet");
    remove.addEventListener("click", () => {
      if (!confirm(inLanguage(LABELS.reallyDelete))) return;
      entry.delete();
      this.#list();
      element("close-saved").focus();
    });
    const time = new Date(entry.time).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const title = make("p", "");
    title.append(make("b", entry.facts.map(inLanguage).join(" · ")), make("span", time, "hint"));
    const item = make("li", "");
    item.append(title, open, remove);
    if (entry.text.trim()) item.append(Object.assign(make("pre", entry.text), { tabIndex: 0 }));
    return item;
  }
}
