/** One game: its best play to step through, or its pieces to move. */

import { copy, element, onClick, reveal } from "../dom";
import { LABELS } from "../labels";
import { NOTHING, say, show } from "../language";
import { library } from "../library";
import { GAMES } from "../work/shelves";

/** The third sample of the problem. */
const FIRST_ROLLS = [5, 1, 2, 3, 4, 5, 5, 3, 2, 4];

export class PlayView {
  #field = element("rolls", HTMLInputElement);
  #board = element("board");
  /** The last rolls that were valid. */
  #rolls = FIRST_ROLLS;
  /** The pieces moved so far, counted from 1, or `undefined` while the best play is shown. */
  #moved: number[] | undefined;
  /** The last pieces that were shown moved for these rolls. Those of a link are not saved. */
  #paused: number[] | undefined;

  constructor() {
    this.#field.addEventListener("input", this.#read.bind(this));
    onClick("shuffle", () => {
      this.#field.value = library.randomRolls(Math.random() * 2 ** 32).join(" ");
      this.#read();
    });
    onClick("watch", this.#play.bind(this, undefined));
    onClick("practise", () => {
      this.#play(this.#moved ?? this.#paused ?? this.#saved);
    });
    // The game stays saved until the next move, so that this can be undone.
    onClick("restart", this.#play.bind(this, []));
    onClick("undo", () => {
      if (this.#moved?.length) this.#playAndSave(this.#moved.slice(0, -1));
      else this.#play(this.#saved);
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
    else [this.#field.value, this.#moved] = [rolls, undefined];
    this.#read();
    if (rolls === null || !link.has("move") || element("game").inert) return;
    const pieces = link.get("move")?.match(/[1-4]/g)?.slice(0, FIRST_ROLLS.length) ?? [];
    this.#play([]);
    // One at a time, so that a move that is not allowed is left out.
    for (const piece of pieces) this.#play([...(this.#moved ?? []), Number(piece)]);
  }

  delete(rolls: string): void {
    GAMES.delete(rolls);
    if (rolls !== this.#rolls.join("")) return;
    this.#paused = undefined;
    this.#moved &&= [];
    if (!element("play").hidden) this.#play(this.#moved);
  }

  get #saved(): number[] {
    return GAMES.get(this.#rolls.join(""))?.moved ?? [];
  }

  #read(): void {
    const read = library.readRolls(this.#field.value);
    const isValid = "rolls" in read;
    say(element("rolls-error"), isValid ? NOTHING : read.error);
    this.#field.ariaInvalid = String(!isValid);
    element("game").inert = !isValid;
    if (!isValid) return;
    if (read.rolls.join() !== this.#rolls.join()) {
      this.#rolls = read.rolls;
      this.#paused = undefined;
      this.#moved &&= this.#saved;
    }
    this.#play(this.#moved);
  }

  #move(piece: string): void {
    if (
      !this.#moved ||
      element("game").inert ||
      !this.#board.querySelector(`[data-piece="${piece}"]`)
    )
      return;
    this.#playAndSave([...this.#moved, Number(piece)]);
    this.#board.focus({ preventScroll: true });
    // The final score heads the board, a screen above the buttons of a phone.
    if (!this.#board.querySelector(".moves")) reveal(this.#board);
  }

  #playAndSave(pieces: number[]): void {
    const rolls = this.#rolls.join("");
    const { moved } = library.practice(Uint8Array.from(this.#rolls), Uint8Array.from(pieces));
    if (moved.length > 0) GAMES.set(rolls, { moved, time: Date.now() });
    else GAMES.delete(rolls);
    this.#play(pieces);
  }

  #play(pieces: number[] | undefined): void {
    const rolls = Uint8Array.from(this.#rolls);
    const practice = pieces && library.practice(rolls, Uint8Array.from(pieces));
    const moved = (this.#moved = practice?.moved);
    if (moved) this.#paused = moved;
    show(this.#board, practice?.html ?? library.bestPlay(rolls));
    element("watch").ariaPressed = String(!moved);
    element("practise").ariaPressed = String(Boolean(moved));
    element("practice-tools").hidden = !moved;
    element("restart").ariaDisabled = String(!moved?.length);
    element("undo").ariaDisabled = String(!moved?.length && this.#saved.length === 0);
    const moves = moved?.length ? `&move=${moved.join("")}` : "&move";
    history.replaceState(null, "", `#rolls=${rolls.join("")}${moved ? moves : ""}`);
  }
}
