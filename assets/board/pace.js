// Gives up sharpness for smoothness while a solid turns, on a device that cannot have both.

/** Frames are judged this many at a time. */
const FRAMES = 10;
/** One that comes later than this has missed a beat of a 60 Hz screen. */
const LATE_MS = 25;
const MOST_LATE = 1;

export class Pace {
  #limit = Infinity;
  #last = Infinity;
  #frames = 0;
  #late = 0;

  /**
   * The canvas pixels to a CSS pixel that this frame may have.
   * @param {number} now
   * @param {boolean} isTurning
   * @param {number} sharpest
   */
  density(now, isTurning, sharpest) {
    this.#late += Number(isTurning && now - this.#last > LATE_MS);
    this.#last = isTurning ? now : Infinity;
    if (!isTurning) return sharpest;
    if (++this.#frames === FRAMES) {
      if (this.#late > MOST_LATE) this.#limit = Math.max(Math.min(this.#limit, sharpest) - 0.5, 1);
      this.#frames = this.#late = 0;
    }
    return Math.min(this.#limit, sharpest);
  }
}
