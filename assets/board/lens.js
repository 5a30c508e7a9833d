// Fits a board into the stage, and zooms and pans it. Lengths on the screen are in CSS pixels.

import { clamp } from "./space.js";

const MOST_ZOOM = 4;

export class Lens {
  width = 1;
  height = 1;
  /** Canvas pixels to a CSS pixel, at best and just now. */
  sharpest = 1;
  density = 1;
  zoom = 1;
  /** Where the middle of the board is, from the middle of the stage. */
  #pan = { x: 0, y: 0 };

  /**
   * @param {number} across The board's width, in its own units.
   * @param {number} down Its height.
   * @param {number} margin Pixels to keep free round it.
   * @param {number} leastZoom
   * @param {number} [overhang] How far its pieces may stick out, in its units. On a large stage that outgrows the margin.
   */
  constructor(across, down, margin, leastZoom, overhang = 0) {
    this.overhang = overhang;
    this.across = across;
    this.down = down;
    this.margin = margin;
    this.leastZoom = leastZoom;
  }

  /** Pixels to one of the board's units. */
  get scale() {
    /** @type {(pixels: number, units: number) => number} */
    const fit = (pixels, units) => Math.min((pixels - 2 * this.margin) / units, pixels / (units + 2 * this.overhang));
    return Math.max(Math.min(fit(this.width, this.across), fit(this.height, this.down)), 1) * this.zoom;
  }

  /** Where the middle of the board is. */
  get x() {
    return this.width / 2 + this.#pan.x;
  }

  get y() {
    return this.height / 2 + this.#pan.y;
  }

  /** Changes whenever what is seen through it does. */
  get key() {
    return [this.width, this.height, this.sharpest, this.zoom, this.x, this.y].join();
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} density
   */
  resize(width, height, density) {
    [this.width, this.height, this.sharpest, this.density] = [width, height, density, density];
    this.panBy(0, 0);
  }

  /**
   * Whatever is at the point stays there, as far as the board's edges allow.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoomBy(factor, x, y) {
    const zoom = clamp(this.zoom * factor, this.leastZoom, MOST_ZOOM);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.panBy((this.x - x) * growth, (this.y - y) * growth);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    const spareX = Math.max((this.across * this.scale - this.width) / 2 + this.margin, 0);
    const spareY = Math.max((this.down * this.scale - this.height) / 2 + this.margin, 0);
    this.#pan = { x: clamp(this.#pan.x + right, -spareX, spareX), y: clamp(this.#pan.y + down, -spareY, spareY) };
  }

  /** @param {{x: number, y: number}} point */
  contains({ x, y }) {
    return x > 0 && x < this.width && y > 0 && y < this.height;
  }

  /**
   * Pans a point that is off the stage, or nearly, towards the middle.
   * @param {{x: number, y: number}} point
   */
  include({ x, y }) {
    const edge = 0.4 * this.scale;
    if (x < edge || y < edge || x > this.width - edge || y > this.height - edge) {
      this.panBy(this.width / 2 - x, this.height / 2 - y);
    }
  }
}
