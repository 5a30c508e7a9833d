// One game as this page knows it, and what the person is in the middle of doing. It touches no document or socket.
//
// The server's word is `game`, `you` and `played`. Over it lie, each by itself:
//   picked    a piece in hand; with `ways`, a choice between routes to one place
//   pending   a move that is shown already, and that the server has yet to answer
//   queued    a move that waits for its turn
//   viewing   an earlier position, in which nothing can be picked

/** @import { Hello, Move, Pieces, Place, Seat, State } from "./protocol.js" */
import { after, endOf, ownerOf, reversed, samePath, startOf } from "./position.js";
import { say } from "./words.js";

/** More new moves than this are not worth watching one by one. */
const MOST_ANIMATED = 8;

/**
 * How a move comes to be shown: the person `tapped` it in or `dropped` the piece on its place, or they `watch` it.
 * @typedef {'tapped' | 'dropped' | 'watched'} Manner
 */

/**
 * What a match does to the world.
 * @typedef {object} Outlet
 * @property {(move: Move, counter: number) => void} send
 * @property {(ply: number) => void} step Asks for a step of a study.
 * @property {(before: Pieces, move: Move, manner: Manner) => void} animate After whatever is being animated.
 * @property {() => void} settle Ends any animation.
 * @property {(text: string) => void} tell Shows a passing notice.
 * @property {(text: string) => void} speak For screen readers only.
 */

export class Match {
  /** @type {Place | null} */
  picked = null;
  /** @type {Move[]} */
  ways = [];
  /** @type {{move: Move, by: Seat} | null} */
  pending = null;
  /** @type {Move | null} */
  queued = null;
  /** @type {number | null} How many moves had been played in the position that is shown. */
  viewing = null;
  /** @type {Move | null} */
  hint = null;
  #outlet;
  /** The position before each move, and after the last. */
  #positions;

  /**
   * @param {Hello} hello
   * @param {State} state
   * @param {Outlet} outlet
   */
  constructor(hello, state, outlet) {
    this.hello = hello;
    this.game = state.game;
    this.you = state.you;
    this.played = state.played;
    this.#outlet = outlet;
    this.#positions = [hello.start];
    this.#replay(0);
  }

  /** The position to show. */
  get pieces() {
    if (this.viewing !== null) return this.#positions[this.viewing];
    return this.pending ? after(this.game.pieces, this.pending.move) : this.game.pieces;
  }

  /** How many of the moves in `played` have led to it. */
  get ply() {
    return this.viewing ?? this.played.length;
  }

  /** The moves to list. */
  get line() {
    return this.played;
  }

  /** The first step that can be looked at. */
  get earliest() {
    return 0;
  }

  /** @returns {string[]} What sets each move of the `line` apart. */
  get marks() {
    return [];
  }

  /** The moves to mark as the last: one for each opponent, oldest first. */
  get recent() {
    const count = this.hello.sides.length - 1;
    const played = this.played.slice(Math.max(this.ply - count, 0), this.ply);
    const moves = played.map((move) => ({ move: /** @type {Move} */ (move), by: move.by }));
    return this.pending && this.viewing === null ? [...moves, this.pending].slice(-count) : moves;
  }

  get isMyTurn() {
    return !this.pending && Boolean(this.you?.moves.length);
  }

  /** The moves that can be played or queued now. */
  get options() {
    if (!this.you || this.pending || this.viewing !== null) return [];
    return this.isMyTurn ? this.you.moves : this.you.queueable;
  }

  /** Those of the picked piece. */
  get reach() {
    return this.options.filter((move) => startOf(move) === this.picked);
  }

  /** The pieces that have to capture. */
  get forced() {
    const moves = this.isMyTurn ? this.options : [];
    return moves.every((move) => move.taken?.length) ? [...new Set(moves.map(startOf))] : [];
  }

  /** @param {Place} place */
  isTarget(place) {
    return this.reach.some((move) => endOf(move) === place);
  }

  /** @param {Place} place */
  canPick(place) {
    const owner = ownerOf(this.pieces[place]);
    if (owner === null || this.viewing !== null || this.game.over) return false;
    // Until the answer comes it is not known which seat is next, and a quick hand is already on its way.
    return this.pending ? this.hello.mine.includes(owner) : owner === this.you?.seat;
  }

  /** @param {Place} place One that `canPick`. */
  pick(place) {
    this.cancel();
    this.picked = place;
    const { names } = this.hello.board;
    const targets = [...new Set(this.reach.map((move) => names[endOf(move)]))];
    if (targets.length) this.#outlet.speak(say("picked", { place: names[place], targets: targets.join(", ") }));
    else if (this.isMyTurn) this.#outlet.tell(say(this.forced.length ? "must-jump" : "stuck"));
  }

  /** Puts down the picked piece, and forgets a queued move. */
  cancel() {
    this.picked = this.queued = null;
    this.ways = [];
  }

  /**
   * A whole tap, or a key, on a place or beside the board.
   * @param {Place | null} place
   */
  tap(place) {
    if (this.viewing !== null) this.view(this.played.length);
    else if (place === null) this.cancel();
    else if (this.ways.length && this.#narrow(place)) return;
    else if (this.isTarget(place)) this.moveTo(place, "tapped");
    else if (place !== this.picked && this.canPick(place)) this.pick(place);
    // Whoever taps a landing on the way has not changed their mind.
    else if (!this.reach.some((move) => move.path.indexOf(place) > 0)) this.cancel();
  }

  /**
   * Keeps those of the `ways` that take or land on a place, if any does. Its end plays the only one that is left.
   * @param {Place} place
   */
  #narrow(place) {
    const ways = this.ways.filter((way) => way.path.indexOf(place, 1) > 0 || way.taken?.includes(place));
    if (this.ways.length === 1 && place === endOf(this.ways[0])) this.choose(this.ways[0], "tapped");
    else if (ways.length) this.ways = ways;
    return ways.length > 0;
  }

  /**
   * @param {Place} place One that `isTarget`.
   * @param {Manner} manner
   */
  moveTo(place, manner) {
    const ways = this.reach.filter((move) => endOf(move) === place);
    if (ways.length === 1) this.choose(ways[0], manner);
    else this.ways = ways;
  }

  /**
   * Plays one of the `options`, or queues it.
   * @param {Move} move
   * @param {Manner} manner
   */
  choose(move, manner) {
    this.cancel();
    if (!this.isMyTurn) {
      this.queued = move;
      return;
    }
    this.pending = { move, by: this.game.turn ?? 0 };
    this.hint = this.viewing = null;
    this.#outlet.send(move, this.game.counter);
    this.#outlet.animate(this.game.pieces, move, manner);
  }

  /** Puts back the pending move, which the server will not have. */
  refuse() {
    if (!this.pending) return;
    const [shown, { move }] = [this.pieces, this.pending];
    this.pending = null;
    this.cancel();
    if (this.viewing === null) this.#outlet.animate(shown, reversed(move), "tapped");
  }

  /**
   * Shows the position after so many moves.
   * @param {number} wanted
   */
  view(wanted) {
    const [from, last] = [this.ply, this.played.length];
    const ply = Math.min(Math.max(wanted, 0), last);
    if (ply === from) return;
    this.picked = null;
    this.ways = [];
    this.viewing = ply === last ? null : ply;
    this.#outlet.settle();
    if (ply === from + 1) this.#outlet.animate(this.#positions[from], this.played[from], "watched");
    if (ply === from - 1) this.#outlet.animate(this.#positions[from], reversed(this.played[ply]), "watched");
    this.#outlet.speak(this.played[ply - 1]?.said ?? say("first"));
  }

  /** @param {State} state */
  update(state) {
    const [old, moved] = [this.played, state.game.counter !== this.game.counter];
    this.played = [...old.slice(0, state.kept), ...state.played];
    this.game = state.game;
    this.you = state.you;
    // After a lost connection the server sends every move again.
    let kept = state.kept;
    while (old[kept] && this.played[kept] && samePath(old[kept], this.played[kept])) kept++;
    this.#replay(kept);

    if (kept < old.length) {
      this.cancel();
      this.viewing = null;
    }
    if (moved || this.game.over) {
      this.#showMoves(kept, kept < old.length);
      this.pending = this.hint = null;
      this.ways = [];
    }
    if (this.game.over || this.you?.seat === null) this.cancel();
    if (this.picked !== null && !this.canPick(this.picked)) this.picked = null;
    if (this.queued && this.isMyTurn) this.#playQueued(this.queued);
  }

  /** @param {number} kept */
  #replay(kept) {
    this.#positions.length = kept + 1;
    for (let ply = kept; ply < this.played.length; ply++) {
      this.#positions.push(after(this.#positions[ply], this.played[ply]));
    }
  }

  /**
   * @param {number} first The first move that is new.
   * @param {boolean} tookBack
   */
  #showMoves(first, tookBack) {
    const fresh = this.played.slice(first);
    const foreseen = Boolean(this.pending && fresh[0] && samePath(this.pending.move, fresh[0]));
    for (const move of fresh.slice(-MOST_ANIMATED)) this.#outlet.speak(move.said);
    if (this.viewing !== null) return;
    if (tookBack || fresh.length > MOST_ANIMATED || (this.pending && !foreseen)) return this.#outlet.settle();
    for (let ply = first + Number(foreseen); ply < this.played.length; ply++) {
      this.#outlet.animate(this.#positions[ply], this.played[ply], "watched");
    }
  }

  /** @param {Move} queued */
  #playQueued(queued) {
    const alike = (this.you?.moves ?? []).filter(
      (move) => startOf(move) === startOf(queued) && endOf(move) === endOf(queued),
    );
    const move = alike.length === 1 ? alike[0] : alike.find((one) => samePath(one, queued));
    this.queued = null;
    if (move) this.choose(move, "watched");
    else this.#outlet.tell(say("queue-dropped"));
  }
}
