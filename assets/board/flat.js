// The view of a flat board: squares, or holes in a plate. The empty board is all in the backdrop.

/** @import { Hello, Place, Seat } from "./protocol.js" */
/** @import { Colours } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Sprites } from "./sprites.js" */
/** @import { View } from "./view.js" */
import { blend } from "./colours.js";
import { outline, stroke, wipe, write } from "./ink.js";
import { Lens } from "./lens.js";
import { mix } from "./space.js";

const LEVEL = { x: 0, y: 0, z: 1 };
/** The width of the plate round a row of holes. */
const PLATE = 1.3;

/** @implements {View} */
export class FlatView {
  /** @type {View["spots"]} */
  spots = [];
  isTurning = false;
  #hello;
  #colours;
  #sprites;
  #backdrop;
  /** From the middle of the board, with the person's side at the bottom. */
  #points;
  #painted = "";

  /**
   * @param {Hello} hello
   * @param {Seat} bottom
   * @param {Colours} colours
   * @param {Sprites} sprites
   * @param {Pen} backdrop
   */
  constructor(hello, bottom, colours, sprites, backdrop) {
    this.#hello = hello;
    this.#colours = colours;
    this.#sprites = sprites;
    this.#backdrop = backdrop;
    const { board, sides } = hello;
    const [cos, sin] = [Math.cos(sides[bottom].turn), Math.sin(sides[bottom].turn)];
    const turned = board.points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
    const [[left, right], [top, foot]] = [0, 1].map((axis) => {
      const values = turned.map((point) => point[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    this.#points = turned.map(([x, y]) => [x - (left + right) / 2, y - (top + foot) / 2]);
    this.lens =
      board.shape === "squares"
        ? new Lens(board.size, board.size, 0, 1)
        : new Lens(right - left + PLATE, foot - top + PLATE, 4, 1);
  }

  advance() {
    const { key, scale, x: middleX, y: middleY } = this.lens;
    if (this.#painted === key) return false;
    this.#painted = key;
    const flat = { size: scale, depth: 0, seen: 1, tilt: LEVEL, hidden: false };
    this.spots = this.#points.map(([x, y]) => ({ ...flat, x: middleX + x * scale, y: middleY + y * scale }));
    wipe(this.#backdrop, this.lens, this.lens.sharpest);
    if (this.#hello.board.shape === "squares") this.#paintSquares(this.#backdrop);
    else this.#paintHoles(this.#backdrop);
    return false;
  }

  paintGround() {}

  /** @type {View["between"]} */
  between(from, to, share, height) {
    const [one, other] = [this.spots[from], this.spots[to]];
    const [right, down] = [other.x - one.x, other.y - one.y];
    // Height is shown as a bow to the side that is further up the screen, so that a hop clears the peg that it jumps.
    const bow = this.#hello.board.shape === "squares" ? 0 : (height * one.size * (right < 0 ? -1 : 1)) / Math.hypot(right, down);
    const [x, y] = [mix(one.x, other.x, share) + down * bow, mix(one.y, other.y, share) - right * bow];
    return { ...one, x, y };
  }

  /** @param {Place[]} needed */
  reveal([first]) {
    if (this.spots[first]) this.lens.include(this.spots[first]);
    return 0;
  }

  flip() {
    this.#points = this.#points.map(([x, y]) => [-x, -y]);
    this.#painted = "";
  }

  /** @type {View["drag"]} */
  drag(right, down) {
    this.lens.panBy(right, down);
  }

  twist() {}

  fling() {}

  halt() {}

  /** @param {Pen} pen */
  #paintSquares(pen) {
    const { scale, x, y, across } = this.lens;
    const side = across * scale;
    pen.save();
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, side < this.lens.width - 1 ? 6 : 0);
    pen.clip();
    pen.fillStyle = this.#colours.idle;
    pen.fill();
    this.spots.forEach((spot, place) => {
      fillSquare(pen, spot, this.lens.density, this.#colours.square);
      nameSquare(pen, spot, this.#hello.board.names[place], this.#colours.number);
    });
    pen.restore();
  }

  /** @param {Pen} pen */
  #paintHoles(pen) {
    const { board, sides } = this.#hello;
    const { plate, rim, link, pegs } = this.#colours;
    const { scale } = this.lens;
    const all = [...board.names.keys()];
    this.#paintRegion(pen, all, PLATE * scale, rim);
    this.#paintRegion(pen, all, PLATE * scale - Math.max(0.12 * scale, 3), plate);
    for (const { goal, colour } of sides) this.#paintRegion(pen, goal, 0.98 * scale, blend(plate, pegs[colour], 0.42));
    pen.beginPath();
    for (const ends of board.links) outline(pen, ends.map((place) => this.spots[place]));
    stroke(pen, Math.max(0.035 * scale, 1), `${link}70`);
    this.spots.forEach((spot, place) => this.#sprites.hole(pen, place, spot, this.lens.density));
  }

  /**
   * Covers some holes and all that lies between them.
   * @param {Pen} pen
   * @param {Place[]} places
   * @param {number} width
   * @param {string} colour
   */
  #paintRegion(pen, places, width, colour) {
    const inside = new Set(places);
    pen.beginPath();
    const links = this.#hello.board.links.filter((ends) => ends.every((place) => inside.has(place)));
    for (const [from, to] of [...links, ...places.map((place) => [place, place])]) {
      pen.moveTo(this.spots[from].x, this.spots[from].y);
      // A line of no length would not be drawn.
      pen.lineTo(this.spots[to].x + 0.01, this.spots[to].y);
    }
    stroke(pen, width, colour);
  }
}

/**
 * Fills a square to whole pixels, so that no seam shows between squares.
 * @param {Pen} pen
 * @param {{x: number, y: number, size: number}} spot
 * @param {number} density
 * @param {string} colour
 */
export function fillSquare(pen, { x, y, size }, density, colour) {
  const edges = [x - size / 2, y - size / 2, x + size / 2, y + size / 2];
  const [left, top, right, bottom] = edges.map((edge) => Math.round(edge * density + 0.01) / density);
  pen.fillStyle = colour;
  pen.fillRect(left, top, right - left, bottom - top);
}

/**
 * Writes a square's name in its corner.
 * @param {Pen} pen
 * @param {{x: number, y: number, size: number}} spot
 * @param {string} name
 * @param {string} colour
 */
export function nameSquare(pen, { x, y, size }, name, colour) {
  const height = Math.max(0.16 * size, 8);
  write(pen, name, x - size / 2 + height * (0.2 + 0.3 * name.length), y - size / 2 + 0.7 * height, height, colour);
}
