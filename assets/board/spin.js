// How a solid is turned. It is at rest or held, *coasting* after a fling, or *gliding* to a chosen rotation.

/** @import { Rotation } from "./space.js" */
import { about, angleBetween, compose, ease, partWay } from "./space.js";

/** A fling loses all but a third of its speed in this time. */
const COAST_MS = 420;
/** In radians a millisecond. */
const SLOWEST = 0.00012;
const FASTEST = 0.012;

export class Spin {
  /** @type {{right: number, down: number, at: number} | null} */
  #coast = null;
  /** @type {{from: Rotation, to: Rotation, began: number, lasts: number} | null} */
  #glide = null;

  /** @param {Rotation} rotation */
  constructor(rotation) {
    this.rotation = rotation;
  }

  /** The rotation that it has, or is gliding to. */
  get destination() {
    return this.#glide?.to ?? this.rotation;
  }

  get isMoving() {
    return Boolean(this.#coast ?? this.#glide);
  }

  /**
   * Rolls the near side across the screen, by angles in radians.
   * @param {number} right
   * @param {number} down
   */
  roll(right, down) {
    const angle = Math.hypot(right, down);
    if (angle) this.rotation = compose(this.rotation, about([down / angle, right / angle, 0], angle));
  }

  /** @param {number} angle Clockwise, about the line of sight. */
  twist(angle) {
    this.rotation = compose(this.rotation, about([0, 0, -1], angle));
  }

  /**
   * @param {number} right In radians a millisecond.
   * @param {number} down
   * @param {number} now
   */
  fling(right, down, now) {
    const share = Math.min(FASTEST / Math.hypot(right, down), 1);
    this.#glide = null;
    this.#coast = { right: right * share, down: down * share, at: now };
  }

  /**
   * @param {Rotation} to
   * @param {number} now
   * @returns {number} How long it will take.
   */
  glide(to, now) {
    this.#coast = null;
    this.#glide = { from: this.rotation, to, began: now, lasts: 260 + 130 * angleBetween(this.rotation, to) };
    return this.#glide.lasts;
  }

  halt() {
    this.#coast = this.#glide = null;
  }

  /** @param {number} now */
  advance(now) {
    if (this.#glide) {
      const { from, to, began, lasts } = this.#glide;
      const share = Math.min(Math.max(now - began, 0) / lasts, 1);
      this.rotation = partWay(from, to, ease(share));
      if (share === 1) this.#glide = null;
    } else if (this.#coast) {
      const { right, down, at } = this.#coast;
      const left = Math.exp(-Math.max(now - at, 0) / COAST_MS);
      this.roll(right * COAST_MS * (1 - left), down * COAST_MS * (1 - left));
      const goesOn = Math.hypot(right, down) * left > SLOWEST;
      this.#coast = goesOn ? { right: right * left, down: down * left, at: Math.max(now, at) } : null;
    }
  }
}
