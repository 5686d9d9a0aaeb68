/** Starts the page, and shows the view that the address names. */

import "../../crates/report/src/render/page/player.js";
import type { Words } from "../engine/api";
import { element, onClick } from "./dom";
import { labelPage, show, switchLanguage } from "./language";
import { library, loadLibrary } from "./library";
import { watchRefusals } from "./storage";
import { AskView } from "./views/ask";
import { CheckView } from "./views/check";
import { PlayView } from "./views/play";
import { SavedView } from "./views/saved";
import { migrate } from "./work/migrate";

/** Drawn by the library when the site is built, so that the first view need not wait for it. */
declare const BOARD: Words;

const VIEWS = ["check", "problem", "ask", "play"];

migrate();
watchRefusals((isRefused) => (element("not-saved").hidden = !isRefused));
labelPage();
onClick("language", switchLanguage);
onClick("reload", route);

const [ask, play] = [new AskView(), new PlayView()];
const check = new CheckView((language) => {
  ask.introduce(language);
  location.hash = "ask";
});
new SavedView({
  openDraft(draft) {
    check.source.put(draft);
    if (element("ask").hidden) location.hash = "check";
    else ask.enter(draft);
  },
  deleteDraft(text) {
    check.source.delete(text);
    ask.stop();
    if (!element("ask").hidden) ask.enter(check.source.draft);
  },
  deleteGame: play.delete.bind(play),
});
show(element("picture"), BOARD);

async function route(): Promise<void> {
  const link = new URLSearchParams(location.hash.slice(1));
  const current = link.has("rolls") ? "play" : (VIEWS.find((view) => link.has(view)) ?? "check");
  for (const view of VIEWS) {
    element(view).hidden = view !== current;
    element(`to-${view}`).ariaCurrent = view === current ? "page" : null;
  }
  // These two fetch the library when they first need it, and have their own ways to try again.
  if (current === "ask") ask.enter(check.source.draft);
  element("broken").hidden = true;
  if (current === "ask" || current === "check") return;
  try {
    await loadLibrary();
  } catch {
    element("broken").hidden = false;
    return;
  }
  if (element(current).hidden) return;
  if (current === "play") play.enter(link);
  else {
    show(element("task"), library.problem());
    show(element("lesson"), library.lesson());
  }
}

addEventListener("hashchange", () => void route());
void route();
