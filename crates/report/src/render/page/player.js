// Defines <yut-plays>, which steps through the plays that are written inside it.

const HOP_MS = 190;
const HOP_HEIGHT = 16;
const REST_MS = 1100;

/** @typedef {[number, number]} Point */

/** @type {(within: ParentNode, selector: string) => HTMLElement[]} */
const all = (within, selector) => Array.from(within.querySelectorAll(selector));
/** @type {(list?: string) => Point[]} */
const points = (list = "") =>
  list.split(",").map((pair) => /** @type {Point} */ (pair.split(" ").map(Number)));
/** @type {(point: Point) => string} */
const translate = ([x, y]) => `translate(${x}px, ${y}px)`;

/**
 * One arc from each point to the next.
 * @param {Point[]} way
 * @returns {Keyframe[]}
 */
function hops(way) {
  return way.flatMap(([x, y], nth) => {
    const landed = { transform: translate([x, y]), easing: "ease-out" };
    const next = way[nth + 1];
    if (!next) return [landed];
    const top = translate([(x + next[0]) / 2, (y + next[1]) / 2 - HOP_HEIGHT]);
    return [landed, { transform: top, easing: "ease-in" }];
  });
}

/**
 * Where a piece stands after so many turns.
 * @param {HTMLElement} section
 * @param {HTMLElement} token
 * @param {number} turns
 * @returns {{ square: string, at: Point }}
 */
function place(section, token, turns) {
  const piece = String(all(section, ".piece").indexOf(token) + 1);
  const routes = all(section, ".route").slice(0, turns);
  const last = routes.findLast((route) => route.dataset.mover === piece);
  const way = points(last?.dataset.hops ?? token.dataset.home);
  return { square: last ? JSON.parse(last.dataset.to ?? "") : "start", at: way[way.length - 1] };
}

/**
 * Animates the move that follows `played` others, and gives the time that it takes.
 * @param {HTMLElement} section
 * @param {number} played
 * @param {PlaybackDirection} direction
 * @returns {number}
 */
function hop(section, played, direction) {
  const route = all(section, ".route")[played];
  if (!route || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const token = all(section, ".piece")[Number(route.dataset.mover) - 1];
  const way = [place(section, token, played).at, ...points(route.dataset.hops)];
  const duration = HOP_MS * (way.length - 1);
  token.animate(hops(way), { duration, direction });
  return duration;
}

/**
 * Shows one play on `turn`, and gives the length of the animation from the turn `before`.
 * @param {HTMLElement} section
 * @param {number} turn
 * @param {number} before
 * @returns {number}
 */
function showPlay(section, turn, before) {
  const panels = all(section, ".panel");
  const current = panels[Math.min(turn, panels.length - 1)];
  panels.forEach((panel) => panel.classList.toggle("current", panel === current));
  all(section, ".route").forEach((route, nth) => {
    route.classList.toggle("played", nth < turn);
    route.classList.toggle("current", nth + 1 === turn);
  });
  for (const alarm of all(section, ".alarm")) {
    alarm.classList.toggle("current", Number(alarm.dataset.turn) === turn);
  }
  for (const token of all(section, ".piece")) {
    const { square, at } = place(section, token, turn);
    token.getAnimations().forEach((animation) => animation.cancel());
    token.style.transform = translate(at);
    token.dataset.square = square;
  }
  if (Math.abs(turn - before) !== 1) return 0;
  return hop(section, Math.min(turn, before), turn > before ? "normal" : "reverse");
}

/**
 * Scrolls a zoomed board, but not the page, until a point of its picture is in the middle.
 * @param {HTMLElement} view
 * @param {Point} point
 * @param {ScrollBehavior} behavior
 * @returns {void}
 */
function centre(view, [x, y], behavior) {
  const toScreen = view.querySelector("svg")?.getScreenCTM();
  if (!toScreen) return;
  const seen = new DOMPoint(x, y).matrixTransform(toScreen);
  const { left, top } = view.getBoundingClientRect();
  view.scrollTo({
    left: view.scrollLeft + seen.x - left - view.clientWidth / 2,
    top: view.scrollTop + seen.y - top - view.clientHeight / 2,
    behavior,
  });
}

/**
 * Where to look on a turn: at the square of its alarm, or else at the piece that moved last.
 * @param {HTMLElement} section
 * @param {number} turn
 * @returns {Point}
 */
function spotlight(section, turn) {
  const alarm = section.querySelector(".alarm.current");
  if (alarm instanceof SVGCircleElement) return [alarm.cx.baseVal.value, alarm.cy.baseVal.value];
  const mover = all(section, ".route").slice(0, turn).at(-1)?.dataset.mover ?? 1;
  return place(section, all(section, ".piece")[Number(mover) - 1], turn).at;
}

class Player extends HTMLElement {
  #turn = NaN;
  #timer = 0;
  #resized = new ResizeObserver(() => this.#follow("instant"));

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#click(event));
    this.addEventListener("change", () => this.#follow("instant"));
  }

  /** @returns {void} */
  connectedCallback() {
    this.#show(Number(this.dataset.open));
    // In a play that the user is making, the last move is the news.
    if (!this.querySelector(".controls") && !this.querySelector(".panel:last-child .flag")) {
      hop(this, all(this, ".route").length - 1, "normal");
    }
    this.#resized.observe(this);
  }

  /** @returns {void} */
  disconnectedCallback() {
    clearTimeout(this.#timer);
    this.#resized.disconnect();
  }

  /** @returns {number} */
  get #last() {
    return Number(this.dataset.turns);
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  #click(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    const tabs = all(this, ".tabs button");
    if (button.matches(".first")) this.#show(0);
    else if (button.matches(".back")) this.#show(this.#turn - 1);
    else if (button.matches(".next")) this.#show(this.#turn + 1);
    else if (button.matches(".roll")) this.#show(all(this, ".roll").indexOf(button) + 1);
    else if (button.matches(".auto") && this.#timer) this.#show(this.#turn);
    else if (button.matches(".auto")) this.#show((this.#turn + 1) % (this.#last + 1), true);
    else if (tabs.includes(button)) {
      all(this, "section").forEach((section, nth) => {
        section.classList.toggle("shown", tabs[nth] === button);
        tabs[nth].setAttribute("aria-pressed", String(tabs[nth] === button));
      });
      this.#follow("instant");
    }
  }

  /**
   * Home and End scroll the page, unless the focus is here.
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    /** @type {Record<string, number>} */
    const turns = { ArrowLeft: this.#turn - 1, ArrowRight: this.#turn + 1 };
    if (this.contains(document.activeElement)) Object.assign(turns, { Home: 0, End: this.#last });
    if (!(event.key in turns)) return;
    event.preventDefault();
    this.#show(turns[event.key]);
  }

  /**
   * @param {number} wanted
   * @param {boolean} keepPlaying
   * @returns {void}
   */
  #show(wanted, keepPlaying = false) {
    const before = this.#turn;
    const turn = (this.#turn = Math.max(0, Math.min(wanted, this.#last)));
    const durations = all(this, "section").map((section) => showPlay(section, turn, before));
    all(this, ".roll").forEach((roll, nth) => {
      roll.classList.toggle("played", nth < turn);
      roll.setAttribute("aria-current", nth + 1 === turn ? "step" : "false");
    });
    this.#follow(durations.some(Boolean) ? "smooth" : "instant");

    clearTimeout(this.#timer);
    const goOn = () => this.#show(turn + 1, true);
    const wait = Math.max(...durations) + REST_MS;
    this.#timer = keepPlaying && turn < this.#last ? window.setTimeout(goOn, wait) : 0;
    for (const button of all(this, ".controls button")) {
      // Unlike `disabled`, this leaves the keyboard's focus where it is.
      const isSpent = button.matches(".next") ? turn === this.#last : !button.matches(".auto") && !turn;
      button.setAttribute("aria-disabled", String(isSpent));
      button.textContent = button.dataset[this.#timer ? "pause" : "play"] ?? button.textContent;
    }
  }

  /**
   * Keeps the current roll and the moving piece in view, without moving the page.
   * @param {ScrollBehavior} behavior
   * @returns {void}
   */
  #follow(behavior) {
    for (const section of all(this, "section")) {
      const [view] = all(section, ".zoom:has(:checked) + .view");
      if (view) centre(view, spotlight(section, this.#turn), behavior);
    }
    const [strip] = all(this, ".rolls");
    const roll = all(this, ".roll")[Math.max(this.#turn - 1, 0)];
    strip.scrollLeft = roll.offsetLeft + (roll.offsetWidth - strip.clientWidth) / 2;
  }
}

/**
 * A key is for the player that has the focus, or else for the one that is most in view.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function passKey(event) {
  const { target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (!(target instanceof HTMLElement) || altKey || ctrlKey || metaKey || shiftKey) return;
  const scrolls = target.matches("[tabindex='0']") && target.scrollWidth > target.clientWidth;
  if (scrolls || target.closest("input:not([type=checkbox]), textarea, select, [contenteditable]")) return;
  /** @type {(player: HTMLElement) => number} */
  const inView = (player) => {
    const { top, bottom } = player.getBoundingClientRect();
    return player.closest("details:not([open])") ? 0 : Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const seen = all(document, "yut-plays").filter((player) => inView(player) > 0);
  const player = target.closest("yut-plays") ?? seen.sort((one, other) => inView(other) - inView(one))[0];
  if (player instanceof Player) player.press(event);
}

/**
 * A board without pieces is zoomed in on its first square.
 * @param {Event} event
 * @returns {void}
 */
function zoomBareBoard({ target }) {
  if (!(target instanceof Element) || target.closest("yut-plays")) return;
  const view = target.closest(".zoom")?.nextElementSibling;
  const square = view?.querySelector("text")?.getBoundingClientRect();
  if (!view || !square) return;
  const { left, top } = view.getBoundingClientRect();
  view.scrollBy(square.x - left - view.clientWidth / 2, square.y - top - view.clientHeight / 2);
}

document.addEventListener("change", zoomBareBoard);
document.addEventListener("keydown", passKey);
customElements.define("yut-plays", Player);
export {};
