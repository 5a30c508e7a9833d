// The body of a solid that is a true ball. It looks the same however it is turned, so turning it costs nothing.

/** @import { Colours } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Body } from "./solid.js" */
import { blend } from "./colours.js";
import { disc, graded, wipe } from "./ink.js";

/** @implements {Body} */
export class Ball {
  #painted = "";
  #radius;
  #colours;
  #pen;

  /**
   * @param {number} radius
   * @param {Colours} colours
   * @param {Pen} pen
   */
  constructor(radius, colours, pen) {
    this.#radius = radius;
    this.#colours = colours;
    this.#pen = pen;
  }

  /** @param {Lens} lens */
  paint(lens) {
    if (this.#painted === lens.key) return;
    this.#painted = lens.key;
    const [pen, { night, day }] = [this.#pen, this.#colours];
    wipe(pen, lens, lens.sharpest);
    pen.translate(lens.x, lens.y);
    pen.scale(this.#radius * lens.scale, this.#radius * lens.scale);
    disc(pen, 0, 0.03, 1.09, graded(pen.createRadialGradient(0, 0.03, 0.9, 0, 0.03, 1.09), { 0: "#0006", 1: "#0000" }));
    const light = { 0: blend(night, day, 0.9), 0.22: blend(night, day, 0.68), 0.62: blend(night, day, 0.32), 1: night };
    disc(pen, 0, 0, 1, graded(pen.createRadialGradient(-0.36, -0.44, 0, -0.14, -0.17, 1.22), light));
    // Light from behind parts the dark side from a dark page.
    disc(pen, 0, 0, 1, graded(pen.createRadialGradient(-0.05, -0.06, 0.96, 0, 0, 1.04), { 0: `${day}00`, 1: `${day}55` }));
  }

  sharpen() {}

  /** A ball hides only what faces away. */
  covers() {
    return false;
  }
}
