// The players' names and clocks: the side at the bottom under the board, and the others over it.

/** @import { Seat } from "./protocol.js" */
/** @import { Match } from "./match.js" */
import { coloursFor } from "./colours.js";
import { byId, make, setAttribute, setChildren, setText } from "./dom.js";
import { penOf } from "./ink.js";
import { Sprites } from "./sprites.js";
import { sayTime } from "./words.js";

const TICK_MS = 100;
const LOW_MS = 20_000;
const BADGE_PIXELS = 72;

export class Players {
  #rows;
  #match;
  #now;

  /**
   * @param {Match} match
   * @param {() => number} now The server's time.
   * @param {AbortSignal} signal Stops the clocks.
   */
  constructor(match, now, signal) {
    const { hello } = match;
    this.#match = match;
    this.#now = now;
    const sprites = new Sprites(hello, coloursFor(hello));
    this.#rows = hello.sides.map((side, seat) => {
      const badge = Object.assign(make("canvas", "badge"), { width: BADGE_PIXELS, height: BADGE_PIXELS, role: "img", ariaLabel: side.name });
      sprites.piece(penOf(badge), String(seat + 1), { x: BADGE_PIXELS / 2, y: BADGE_PIXELS / 2, size: BADGE_PIXELS }, 1);
      const [name, note, clock] = [make("bdi", "name"), make("span", "note"), make("span", "clock")];
      clock.role = "timer";
      return { row: make("li", "", badge, name, note, clock), name, note, clock };
    });
    const timer = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Seat} bottom */
  update(bottom) {
    const { players, turn } = this.#match.game;
    this.#rows.forEach(({ row, name, note }, seat) => {
      setText(name, players[seat].name);
      setText(note, players[seat].note ?? "");
      setAttribute(row, "aria-current", seat === turn ? "true" : null);
      row.classList.toggle("winner", players[seat].place === 1 && players.some(({ place }) => place !== 1));
    });
    const [near, ...far] = this.#rows.map((_, index) => this.#rows[(bottom + index) % this.#rows.length].row);
    setChildren(byId("near"), [near]);
    setChildren(byId("far"), far);
    byId("far").classList.toggle("crowd", far.length > 1);
    this.#tick();
  }

  #tick() {
    const { clock, players } = this.#match.game;
    this.#rows.forEach(({ clock: face }, seat) => {
      const runs = clock?.running === seat;
      const left = clock && !players[seat].bot ? clock.left[seat] - (runs ? Math.max(this.#now() - clock.at, 0) : 0) : null;
      setText(face, left === null ? "" : sayTime(left));
      face.classList.toggle("running", runs);
      face.classList.toggle("low", runs && left !== null && left < LOW_MS);
    });
  }
}
