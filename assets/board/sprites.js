// Pieces and holes, each drawn once and then stamped wherever it is needed.

/** @import { Hello } from "./protocol.js" */
/** @import { Colours, Man } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
import { blend } from "./colours.js";
import { TAU, disc, graded, legible, outline, stroke, write } from "./ink.js";
import { isKing, ownerOf } from "./position.js";

/** Each is drawn in a square of this side with 0 at its middle, which stands for the room that a place has. */
const SIDE = 100;
const HOLE = 33;
const MARBLE = 40;
/** All the sprites together are kept to about this. */
const MOST_PIXELS = 4_000_000;

/** @type {(corners: number[][]) => {x: number, y: number}[]} */
const figure = (corners) => corners.map(([x, y]) => ({ x, y }));
/** @type {(count: number, radius: (index: number) => number, turn?: number) => number[][]} */
const round = (count, radius, turn = 0) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (TAU * (index + turn)) / count;
    return [radius(index) * Math.sin(angle), -radius(index) * Math.cos(angle)];
  });

const CROWN = figure([[-17, 12], [-21, -11], [-9, -1], [0, -17], [9, -1], [21, -11], [17, 12]]);

/** The marks that tell the sides apart without colour. They are drawn, as not every font has them. */
const MARKS = new Map([
  ["●", round(24, () => 10)],
  ["■", round(4, () => 13, 0.5)],
  ["▲", round(3, () => 14)],
  ["◆", round(4, () => 14)],
  ["★", round(10, (index) => (index % 2 ? 6.5 : 15.5))],
  ["✚", round(12, (index) => (index % 3 === 1 ? 5.5 : 13.5), 0.5)],
]);

/**
 * @template Which
 * @typedef {(pen: Pen, which: Which, spot: {x: number, y: number, size: number}, density: number) => void} Stamp
 */

export class Sprites {
  /** @type {Map<string, ImageBitmap>} */
  #drawn = new Map();
  #pixels = 0;
  #easel = new OffscreenCanvas(1, 1);
  #hello;
  #colours;

  /**
   * @param {Hello} hello
   * @param {Colours} colours
   */
  constructor(hello, colours) {
    this.#hello = hello;
    this.#colours = colours;
  }

  /** One character of `Pieces`. @type {Stamp<string>} */
  piece(pen, piece, spot, density) {
    this.#stamp(pen, piece, spot, density, SIDE, (own) => {
      const { colour, mark } = this.#hello.sides[ownerOf(piece) ?? 0];
      if (this.#hello.board.shape !== "squares") return marble(own, this.#colours.pegs[colour], mark);
      man(own, this.#colours.men[colour], isKing(piece) ? this.#colours.gold : null);
    });
  }

  /** An empty hole of a flat board, with its name. @type {Stamp<number>} */
  hole(pen, place, spot, density) {
    this.#stamp(pen, `hole ${place}`, spot, density, SIDE, (own) => {
      const goalOf = this.#hello.sides.find(({ goal }) => goal.includes(place));
      const { hole, name, pegs } = this.#colours;
      const floor = goalOf ? blend(hole, pegs[goalOf.colour], 0.16) : hole;
      const lip = graded(own.createLinearGradient(0, -HOLE, 0, HOLE), { 0: "#0005", 0.55: "#0000", 1: "#fff5" });
      disc(own, 0, 0, HOLE + 3, lip);
      const depths = { 0: blend(floor, "#000000", 0.5), 0.6: floor };
      disc(own, 0, 0, HOLE, graded(own.createLinearGradient(0, -HOLE, 0, HOLE), depths));
      write(own, legible(this.#hello.board.names[place]), 0, 0, 29, name);
    });
  }

  /** The name alone. @type {Stamp<number>} */
  name(pen, place, spot, density) {
    const text = legible(this.#hello.board.names[place]);
    this.#stamp(pen, `name ${place}`, spot, density, 54, (own) => write(own, text, 0, 0, 23, this.#colours.name));
  }

  /**
   * Copying pixel for pixel is several times faster than scaling, so each size has a sprite of its own.
   * @param {Pen} pen
   * @param {string} name
   * @param {{x: number, y: number, size: number}} spot
   * @param {number} density
   * @param {number} side How much of the square it needs.
   * @param {(pen: Pen) => void} draw
   */
  #stamp(pen, name, { x, y, size }, density, side, draw) {
    const wanted = (size * density * side) / SIDE;
    const grain = 2 * Math.ceil(wanted / 100);
    const pixels = Math.max(grain * Math.round(wanted / grain), 2);
    const key = `${name} ${pixels}`;
    let sprite = this.#drawn.get(key);
    if (!sprite) {
      if (this.#pixels > MOST_PIXELS) {
        for (const old of this.#drawn.values()) old.close();
        this.#drawn.clear();
        this.#pixels = 0;
      }
      this.#pixels += pixels * pixels;
      Object.assign(this.#easel, { width: pixels, height: pixels });
      const own = /** @type {Pen} */ (this.#easel.getContext("2d"));
      own.setTransform(pixels / side, 0, 0, pixels / side, pixels / 2, pixels / 2);
      own.lineJoin = "round";
      draw(own);
      sprite = this.#easel.transferToImageBitmap();
      this.#drawn.set(key, sprite);
    }
    const [left, top] = [Math.round(x * density - pixels / 2), Math.round(y * density - pixels / 2)];
    pen.drawImage(sprite, left / density, top / density, pixels / density, pixels / density);
  }
}

/**
 * @param {Pen} pen
 * @param {string} face
 * @param {string} mark
 */
function marble(pen, face, mark) {
  disc(pen, 2, 4, 46, graded(pen.createRadialGradient(2, 4, 32, 2, 4, 46), { 0: "#0009", 1: "#0000" }));
  const glass = { 0: blend(face, "#ffffff", 0.5), 0.4: face, 0.75: blend(face, "#000000", 0.14), 1: blend(face, "#000000", 0.5) };
  disc(pen, 0, 0, MARBLE, graded(pen.createRadialGradient(-13, -16, 2, -4, -5, MARBLE + 7), glass));
  disc(pen, -15, -19, 12, graded(pen.createRadialGradient(-15, -19, 1, -15, -19, 12), { 0: "#fffd", 1: "#fff0" }));
  pen.beginPath();
  outline(pen, figure(MARKS.get(mark) ?? []));
  pen.fillStyle = blend(face, "#000000", 0.42);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Man} colours
 * @param {string | null} gold That of a king's crown.
 */
function man(pen, { face, edge, groove, shine, rim }, gold) {
  const top = gold ? -6 : -3;
  disc(pen, 0, 5, 44, graded(pen.createRadialGradient(0, 5, 36, 0, 5, 44), { 0: "#0008", 1: "#0000" }));
  if (rim) for (const down of [3, top]) disc(pen, 0, down, 41.5, rim);
  disc(pen, 0, 3, 39, edge);
  if (gold) {
    disc(pen, 0, 0.5, 39, groove);
    disc(pen, 0, -2, 39, edge);
  }
  disc(pen, 0, top, 39, graded(pen.createLinearGradient(0, top - 39, 0, top + 39), { 0: shine, 0.5: face, 1: groove }));
  disc(pen, 0, top, 36.5, face);
  pen.beginPath();
  pen.arc(0, top, 29, 0, TAU);
  stroke(pen, 2.6, graded(pen.createLinearGradient(0, top - 29, 0, top + 29), { 0: groove, 0.6: groove, 1: shine }));
  pen.translate(0, top);
  pen.beginPath();
  if (gold) {
    outline(pen, CROWN);
    stroke(pen, 5, "#5c3a00");
    pen.fillStyle = gold;
    pen.fill();
  } else {
    pen.arc(0, 0, 18, 0, TAU);
    stroke(pen, 1.8, groove);
  }
}
