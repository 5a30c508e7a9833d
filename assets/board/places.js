// An unseen button over each square or hole, for keyboards, screen readers and tests. Each has `data-place`, and where
// they apply `data-piece`, `data-target` and `data-hidden`.

/** @import { Place } from "./protocol.js" */
/** @import { Match } from "./match.js" */
/** @import { View } from "./view.js" */
import { make, setAttribute } from "./dom.js";
import { endOf, isKing, ownerOf, startOf } from "./position.js";
import { best } from "./space.js";
import { say } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In frames. */
const SLIDE_EVERY = 3;

export class Places {
  element = make("div", "places");
  /** @type {View["spots"]} Where the places are. */
  #spots = [];
  /** @type {View["spots"]} Where their buttons are. */
  #standing = [];
  #nearest = 0;
  #frames = 0;
  /** The place that the Tab key comes back to. */
  #current = 0;
  /** The x that going up or down keeps near, so that it zigzags and does not drift. @type {number | null} */
  #column = null;
  #buttons;
  #match;

  /**
   * @param {Match} match
   * @param {(place: Place, event: MouseEvent) => void} clicked
   * @param {(place: Place | null) => void} focused By a key or a screen reader, and not by a pointer.
   */
  constructor(match, clicked, focused) {
    this.#match = match;
    this.#buttons = match.hello.board.names.map((name, place) => {
      const button = Object.assign(make("div", ""), { role: "button" });
      button.dataset.place = name;
      button.addEventListener("click", (event) => clicked(place, event));
      button.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return this.#step(place, event);
        event.preventDefault();
        button.click();
      });
      button.addEventListener("blur", () => focused(null));
      button.addEventListener("focus", () => {
        this.#current = place;
        focused(place);
      });
      return button;
    });
    this.element.append(...this.#buttons);
    // A press must not take the focus, or the arrow keys would stop stepping through the moves.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Says what is on each place. */
  describe() {
    const { hello, pieces, picked, reach, options, isMyTurn } = this.#match;
    const targets = new Set(reach.map(endOf));
    const choices = picked === null ? new Set(isMyTurn ? options.map(startOf) : []) : new Set([picked, ...targets]);
    this.#buttons.forEach((button, index) => {
      const [place, owner] = [hello.board.names[index], ownerOf(pieces[index])];
      const piece = owner === null ? "" : hello.sides[owner][isKing(pieces[index]) ? "king" : "man"];
      const canPick = this.#match.canPick(index);
      setAttribute(button, "data-piece", owner === null ? null : String(owner + 1));
      setAttribute(button, "data-target", targets.has(index) ? "" : null);
      setAttribute(button, "aria-label", say(targets.has(index) ? "target" : piece ? "holds" : "empty", { place, piece }));
      setAttribute(button, "aria-pressed", canPick ? String(index === picked) : null);
      setAttribute(button, "tabindex", (choices.size ? choices.has(index) : index === this.#current) ? "0" : "-1");
    });
  }

  /**
   * Puts the buttons over their places. That takes longer than a frame has, so while the board is turning they only
   * slide along as one, with the place that has the focus or else the one that was nearest the eye.
   * @param {View} view
   * @param {boolean} isTurning
   */
  position({ spots, lens }, isTurning) {
    const standing = this.#standing;
    this.#spots = spots;
    if (spots === standing) return;
    if (isTurning && standing.length) {
      if (this.#frames++ % SLIDE_EVERY) return;
      const lead = this.element.contains(document.activeElement) ? this.#current : this.#nearest;
      this.element.style.transform = `translate(${spots[lead].x - standing[lead].x}px,${spots[lead].y - standing[lead].y}px)`;
      return;
    }
    Object.assign(this.element.style, { transform: "translate(0)", fontSize: `${Math.round(0.8 * lens.scale)}px` });
    spots.forEach(({ x, y, hidden }, place) => {
      Object.assign(this.#buttons[place].style, { left: `${x}px`, top: `${y}px` });
      this.#buttons[place].toggleAttribute("data-hidden", hidden);
    });
    this.#standing = spots;
    this.#frames = 0;
    this.#nearest = best(spots.keys(), (place) => spots[place].depth) ?? 0;
  }

  /**
   * Moves the focus to the next place in the direction of an arrow key.
   * @param {Place} from
   * @param {KeyboardEvent} event
   */
  #step(from, event) {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { board } = this.#match.hello;
    const here = this.#spots[from];
    const column = (this.#column = way[1] ? (this.#column ?? here.x) : null);
    const neighbours = board.links.filter((ends) => ends.includes(from)).flat();
    const to = best(board.shape === "solid" ? neighbours : this.#spots.keys(), (place) => {
      const { x, y } = this.#spots[place];
      const ahead = (x - here.x) * way[0] + (y - here.y) * way[1];
      const aside = Math.abs((x - here.x) * way[1] + (y - here.y) * way[0]);
      if (ahead < 0.1 * here.size) return -Infinity;
      if (board.shape === "solid") return ahead / Math.hypot(ahead, aside);
      return column === null ? -ahead - 3 * aside : -3 * ahead - aside - 0.1 * Math.abs(x - column);
    });
    if (to !== undefined) this.#buttons[to].focus({ preventScroll: true });
  }
}
