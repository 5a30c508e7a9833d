// Shows moves one after another, hop by hop. It only says what each frame holds: the match is already at the end.
//
// The first move of the queue is *waiting* for the board to turn, then *hopping*, then *landed* while its last capture
// fades or its crown appears.

/** @import { Move, Pieces, Place } from "./protocol.js" */
/** @import { Manner } from "./match.js" */
import { EMPTY, after, endOf, startOf } from "./position.js";
import { clamp, ease } from "./space.js";

const STEP_MS = 190;
const HOP_MS = 220;
/** However long a chain is, it takes about this at most. */
const CHAIN_MS = 1300;
const LANDED_MS = 260;

/**
 * @typedef {object} Frame
 * @property {Pieces} pieces Those that stand still.
 * @property {{piece: string, from: Place, to: Place, share: number} | null} flying
 * @property {{piece: string, place: Place, share: number}[]} fading Captured pieces, and how far gone each is.
 * @property {{place: Place, share: number} | null} crowning
 * @property {Move} move
 */

/**
 * @typedef {object} Cues
 * @property {(needed: Place[], wanted: Place[]) => number} follow Turns the board, and says how long that takes.
 * @property {(sound: 'step' | 'capture' | 'crown') => void} sound
 */

export class Animation {
  /** @type {{before: Pieces, move: Move, manner: Manner}[]} */
  #queue = [];
  /** The hop under way, from 0: -1 before the first, and the number of hops once it has landed. */
  #hop = -1;
  #began = 0;
  #lasts = 0;
  #cues;

  /** @param {Cues} cues */
  constructor(cues) {
    this.#cues = cues;
  }

  /**
   * @param {Pieces} before
   * @param {Move} move
   * @param {Manner} manner
   */
  add(before, move, manner) {
    this.#queue.push({ before, move, manner });
  }

  clear() {
    this.#queue = [];
    this.#hop = -1;
    this.#began = this.#lasts = 0;
  }

  /**
   * @param {number} now
   * @returns {Frame | null} `null` when there is nothing left to show.
   */
  frame(now) {
    while (this.#queue.length && now >= this.#began + this.#lasts) this.#next(now);
    if (!this.#queue.length) return null;
    const { before, move, manner } = this.#queue[0];
    const { path, taken = [] } = move;
    const share = clamp((now - this.#began) / this.#lasts, 0, 1);
    const hop = this.#hop;
    if (hop < 0) return { pieces: before, flying: null, fading: [], crowning: null, move };

    // A piece fades during the hop after the one that took it.
    const jumped = manner === "dropped" ? taken : taken.slice(Math.max(hop - 1, 0), hop);
    const fading = jumped.map((place) => ({ piece: before[place], place, share }));
    if (hop === path.length - 1) {
      const crowning = move.crowns ? { place: endOf(move), share } : null;
      return { pieces: after(before, move), flying: null, fading, crowning, move };
    }
    const gone = [startOf(move), ...taken.slice(0, hop)];
    const pieces = [...before].map((piece, place) => (gone.includes(place) ? EMPTY : piece)).join("");
    const flying = { piece: before[startOf(move)], from: path[hop], to: path[hop + 1], share: ease(share) };
    return { pieces, flying, fading, crowning: null, move };
  }

  /** @param {number} now */
  #next(now) {
    const { move, manner } = this.#queue[0];
    const { path } = move;
    const hops = path.length - 1;
    const isNew = this.#hop < 0 && this.#began === 0;
    this.#began = now;
    if (isNew) {
      this.#lasts = manner === "watched" ? 0.8 * this.#cues.follow([path[1], path[0]], path) : 0;
      return;
    }
    if (this.#hop === hops) {
      const rest = this.#queue.slice(1);
      this.clear();
      this.#queue = rest;
      return;
    }
    const hasLanded = this.#hop >= 0 || manner === "dropped";
    this.#hop = manner === "dropped" ? hops : this.#hop + 1;
    if (hasLanded) this.#cues.sound(this.#hop === hops ? soundOf(move) : soundOf({ ...move, crowns: undefined }));
    // The more moves are waiting, the faster each goes.
    const haste = 1 + Math.max(this.#queue.length - 2, 0) / 5;
    if (this.#hop === hops) {
      this.#lasts = (move.crowns ? 1.6 * LANDED_MS : move.taken?.length ? LANDED_MS : 40) / haste;
    } else {
      const turning = manner === "watched" && hasLanded ? this.#cues.follow([path[this.#hop + 1]], path.slice(this.#hop)) : 0;
      this.#lasts = Math.max((hops === 1 ? STEP_MS : Math.min(HOP_MS, CHAIN_MS / hops)) / haste, 0.7 * turning);
    }
  }
}

/** @param {Move} move */
export function soundOf(move) {
  return move.crowns ? "crown" : move.taken?.length ? "capture" : "step";
}
