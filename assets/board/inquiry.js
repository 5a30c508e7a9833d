// A review, an analysis or a puzzle as this page knows it: a match whose position is any step of a `line`.
//
// A step or a move shows at once, but only the server knows what may be played there and what is to be said. So the
// page is *ahead* from each request until the state that answers it, and meanwhile offers no moves.

/** @import { Hello, Move, Pieces, Played, State, Study } from "./protocol.js" */
/** @import { Outlet } from "./match.js" */
import { Match } from "./match.js";
import { after, reversed, samePath } from "./position.js";
import { say } from "./words.js";

/** A move and its answer are watched. A longer way is a leap. */
const MOST_ANIMATED = 2;

export class Inquiry extends Match {
  /** The number of the last request that has not been refused. */
  awaited = 0;
  /** @type {Played[]} */
  #line = [];
  /** @type {Pieces[]} The position before each move of the line, and after the last. */
  #positions;
  #state;
  #outlet;

  /**
   * @param {Hello} hello
   * @param {State} state
   * @param {Outlet} outlet
   */
  constructor(hello, state, outlet) {
    super(hello, state, outlet);
    this.#positions = [hello.start];
    this.#state = state;
    this.#outlet = outlet;
    this.#extend(state);
    this.#stand(this.study.ply, true);
  }

  get study() {
    return /** @type {Study} */ (this.#state.study);
  }

  get line() {
    return this.#line;
  }

  get earliest() {
    return this.study.first;
  }

  /** What sets each move of the line apart. */
  get marks() {
    const { graph, branch } = this.study;
    /** @type {string[]} */
    const marks = this.#line.map((_, index) => (branch !== null && index >= branch ? "made-up" : ""));
    for (const { ply, kind } of graph?.marks ?? []) marks[ply] = kind;
    return marks;
  }

  /** @param {number} wanted */
  view(wanted) {
    const ply = Math.min(Math.max(wanted, this.earliest), this.#line.length);
    if (ply === this.ply || this.pending) return;
    this.#outlet.settle();
    this.#travel(ply, false);
    this.#outlet.step(ply);
  }

  refuse() {
    this.awaited = 0;
    this.#travel(this.study.ply, true);
  }

  /** @param {State} state */
  update(state) {
    this.#state = state;
    this.#extend(state);
    if (state.game.counter >= this.awaited) this.#travel(this.study.ply, true);
    else this.game = { ...state.game, pieces: this.game.pieces, turn: this.game.turn };
  }

  /** @param {State} state */
  #extend({ kept, played }) {
    this.#line = [...this.#line.slice(0, kept), ...played];
    this.#positions.length = kept + 1;
    for (const move of played) this.#positions.push(after(this.#positions[this.#positions.length - 1], move));
  }

  /**
   * Goes to a step of the line, and shows the way there if that is short.
   * @param {number} ply
   * @param {boolean} isAnswered Whether the server's state is of that step.
   */
  #travel(ply, isAnswered) {
    const shown = this.pieces;
    /** @type {Move[]} */
    const from = this.pending ? [...this.played, this.pending.move] : this.played;
    let shared = 0;
    while (shared < Math.min(from.length, ply) && samePath(from[shared], this.#line[shared])) shared++;
    const [back, on] = [from.length - shared, ply - shared];
    if (back || on || this.pending) this.cancel();
    this.#stand(ply, isAnswered);
    if (back === 1 && !on) {
      this.#outlet.animate(shown, reversed(from[shared]), "watched");
    } else if (back || on > MOST_ANIMATED) {
      this.#outlet.settle();
    } else {
      for (let next = shared; next < ply; next++) this.#outlet.animate(this.#positions[next], this.#line[next], "watched");
    }
    if (back || on) this.#outlet.speak(this.#line[ply - 1]?.said ?? say("first"));
  }

  /**
   * @param {number} ply
   * @param {boolean} isAnswered
   */
  #stand(ply, isAnswered) {
    const { game, you } = this.#state;
    this.played = this.#line.slice(0, ply);
    this.pending = null;
    this.game = { ...game, pieces: this.#positions[ply], turn: isAnswered ? game.turn : (this.#line[ply]?.by ?? null) };
    this.you = isAnswered || !you ? you : { ...you, seat: null, moves: [] };
    this.hint = isAnswered ? this.study.arrow : null;
  }
}
