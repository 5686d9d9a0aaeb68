/** One game: its best play to step through, or its pieces to move. */

import { copy, element, onClick } from "../dom";
import { LABELS } from "../labels";
import { NOTHING, say, show } from "../language";
import { library } from "../library";

/** The third sample of the problem. */
const FIRST_ROLLS = [5, 1, 2, 3, 4, 5, 5, 3, 2, 4];

export class PlayView {
  #field = element("rolls", HTMLInputElement);
  #board = element("board");
  /** The last rolls that were valid. */
  #rolls = FIRST_ROLLS;
  /** The pieces moved so far, counted from 1, or `undefined` while the best play is shown. */
  #moved: number[] | undefined;

  constructor() {
    this.#field.addEventListener("input", this.#read.bind(this));
    onClick("shuffle", () => {
      this.#field.value = library.randomRolls(Math.random() * 2 ** 32).join(" ");
      this.#read();
    });
    onClick("watch", this.#play.bind(this, undefined));
    onClick("practise", this.#play.bind(this, []));
    onClick("restart", this.#play.bind(this, []));
    onClick("undo", () => {
      this.#play(this.#moved?.slice(0, -1));
    });
    onClick("copy-link", () => copy(element("copy-link"), LABELS.copyLink, location.href));
    this.#board.addEventListener("click", ({ target }) => {
      const piece =
        target instanceof Element && target.closest("[data-piece]")?.getAttribute("data-piece");
      if (piece) this.#move(piece);
    });
    addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
      if (element("play").hidden || target === this.#field || ctrlKey || metaKey || altKey) return;
      if (/^\d$/.test(key)) this.#move(key);
      else if (key === "Backspace" && this.#moved) element("undo").click();
    });
  }

  /** Opens what a link holds, or else goes on where the user left off. */
  enter(link: URLSearchParams): void {
    const rolls = link.get("rolls");
    if (rolls === null) this.#field.value = this.#rolls.join(" ");
    else [this.#field.value, this.#moved] = [rolls, link.has("move") ? [] : undefined];
    this.#read();
    for (const piece of link.get("move")?.match(/[1-4]/g)?.slice(0, FIRST_ROLLS.length) ?? [])
      this.#move(piece);
  }

  #read(): void {
    const read = library.readRolls(this.#field.value);
    const isValid = "rolls" in read;
    say(element("rolls-error"), isValid ? NOTHING : read.error);
    this.#field.ariaInvalid = String(!isValid);
    element("game").inert = !isValid;
    if (!isValid) return;
    const moved = read.rolls.join() === this.#rolls.join() ? this.#moved : this.#moved && [];
    this.#rolls = read.rolls;
    this.#play(moved);
  }

  #move(piece: string): void {
    if (
      !this.#moved ||
      element("game").inert ||
      !this.#board.querySelector(`[data-piece="${piece}"]`)
    )
      return;
    this.#play([...this.#moved, Number(piece)]);
    this.#board.focus({ preventScroll: true });
  }

  #play(pieces: number[] | undefined): void {
    const rolls = Uint8Array.from(this.#rolls);
    const practice = pieces && library.practice(rolls, Uint8Array.from(pieces));
    const moved = (this.#moved = practice?.moved);
    show(this.#board, practice?.html ?? library.bestPlay(rolls));
    element("watch").ariaPressed = String(!moved);
    element("practise").ariaPressed = String(Boolean(moved));
    element("practice-tools").hidden = !moved;
    element("undo").ariaDisabled = element("restart").ariaDisabled = String(!moved?.length);
    const moves = moved?.length ? `&move=${moved.join("")}` : "&move";
    history.replaceState(null, "", `#rolls=${rolls.join("")}${moved ? moves : ""}`);
  }
}
