// The list of moves, and the buttons and keys that step through it.

/** @import { Played } from "./protocol.js" */
/** @import { Match } from "./match.js" */
import { colourOf } from "./colours.js";
import { byId, make, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** For each button, its key and the number of moves that it leads to. */
const STEPS = /** @type {[id: string, key: string, to: (match: Match) => number][]} */ ([
  ["first", "Home", () => 0],
  ["previous", "ArrowLeft", ({ ply }) => ply - 1],
  ["next", "ArrowRight", ({ ply }) => ply + 1],
  ["latest", "End", ({ line }) => line.length],
]);

export class History {
  #list = byId("moves");
  /** @type {{move: Played, item: HTMLElement, round: number}[]} */
  #listed = [];
  /** @type {HTMLElement | undefined} */
  #current;
  #match;
  #view;

  /**
   * @param {Match} match
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(match, changed, signal) {
    this.#match = match;
    /** @param {number} ply */
    this.#view = (ply) => {
      match.view(ply);
      changed();
    };
    byId("history").ariaLabel = say("moves");
    this.#list.dataset.empty = say("no-moves");
    this.#list.dataset.sides = String(match.hello.sides.length);
    for (const [id, key, to] of STEPS) {
      const button = byId(id);
      button.title = button.ariaLabel = say(id);
      button.replaceChildren(...icon(id));
      button.addEventListener("click", () => this.#view(to(match)), { signal });
      /** @param {KeyboardEvent} event */
      const pressed = (event) => {
        if (event.key !== key || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.#view(to(match));
      };
      addEventListener("keydown", pressed, { signal });
    }
    addEventListener("resize", () => this.#scroll(), { signal });
    signal.addEventListener("abort", () => this.#list.replaceChildren());
  }

  update() {
    const { line, ply, earliest, marks } = this.#match;
    const stale = this.#listed.findIndex(({ move }, index) => move !== line[index]);
    if (stale >= 0) for (const { item } of this.#listed.splice(stale)) item.remove();
    for (const move of line.slice(this.#listed.length)) this.#add(move);
    this.#listed.forEach(({ move, item }, index) => {
      const mark = marks[index] ?? "";
      if (item.className === mark) return;
      item.className = mark;
      /** @type {Element} */ (item.firstElementChild).ariaLabel = say(mark, { said: move.said }) || move.said;
    });
    // They stay focusable, so that stepping to either end does not lose the keyboard's place.
    for (const [id] of STEPS) {
      const isBackwards = id === "first" || id === "previous";
      setAttribute(byId(id), "aria-disabled", ply === (isBackwards ? earliest : line.length) ? "true" : null);
    }

    const current = this.#listed[ply - 1]?.item;
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    this.#current = current;
    this.#scroll();
  }

  /** Brings the move that is shown to the middle of the list. */
  #scroll() {
    const current = this.#current;
    const { clientWidth, clientHeight } = this.#list;
    if (!current) return this.#list.scrollTo(0, 0);
    this.#list.scrollTo(current.offsetLeft + (current.offsetWidth - clientWidth) / 2, current.offsetTop - clientHeight / 2);
  }

  /** @param {Played} move */
  #add(move) {
    const { hello } = this.#match;
    const [last, ply] = [this.#listed.at(-1), this.#listed.length + 1];
    const opensRound = !last || move.by <= last.move.by;
    const round = (last?.round ?? 0) + Number(opensRound);
    // Its name is a sentence, so that it is not taken for a button that plays the move.
    const button = Object.assign(make("button", "", move.name), { tabIndex: -1, ariaLabel: move.said });
    button.addEventListener("click", () => this.#view(ply));
    const item = make("li", "", button);
    item.style.setProperty("--side", colourOf(hello, move.by));
    if (opensRound) item.dataset.round = String(round);
    this.#list.append(item);
    this.#listed.push({ move, item, round });
  }
}
