// The view of a solid board. Its shaded body is the backdrop; its goals, lines and holes are drawn over that.

/** @import { Hello, Place, Point, Seat } from "./protocol.js" */
/** @import { Colours } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Rotation } from "./space.js" */
/** @import { Sprites } from "./sprites.js" */
/** @import { Vertex } from "./surface.js" */
/** @import { Spot, View } from "./view.js" */
import { Ball } from "./ball.js";
import { mayAnimate } from "./dom.js";
import { groundCircle, outline, stroke } from "./ink.js";
import { Lens } from "./lens.js";
import { Mesh } from "./mesh.js";
import { EMPTY } from "./position.js";
import { add, axesOf, clamp, dot, lookingFrom, mean, mix, scale, subtract, unit } from "./space.js";
import { Spin } from "./spin.js";
import { Surface } from "./surface.js";
import { PLAIN, sideOn, viewpoint } from "./viewpoint.js";

/**
 * @typedef {object} Body
 * @property {(lens: Lens, axes: Point[]) => void} paint Quickly.
 * @property {(lens: Lens, axes: Point[]) => void} sharpen Paints it again, at leisure.
 * @property {(x: number, y: number, depth: number) => boolean} covers Whether it is nearer than this, at that point.
 */

/** Room round the solid for the pointers to its far side. */
const MARGIN = 22;
/** How far a peg on the horizon sticks out, as a share of its hole's room. */
const OVERHANG = 0.36;
/** A hole that is seen less squarely than this is over the horizon. */
const HORIZON = 0.1;
/** How far under the surface a point may be, for want of precision, and still count as on it. */
const SKIN = 0.3;
/** The share of the room between holes that a peg is drawn in. */
const PEG_ROOM = 0.8;
/** A hole's radius, as a share of that. */
const HOLE = 0.33;
/** A hole that is seen less squarely than this has no room for its name. */
const READABLE = 0.55;
const SHARPEN_AFTER_MS = 120;

/** @implements {View} */
export class SolidView {
  /** @type {View["spots"]} */
  spots = [];
  #surface;
  /** @type {Body} */
  #body;
  #spin;
  #axes;
  /** The way from the home of the side at the bottom to its goal, which is kept pointing up the screen. */
  #forward;
  /** The lens, as of the last `advance`. */
  #frame = { x: 0, y: 0, scale: 1 };
  #painted = "";
  /** When the body is to be sharpened, unless it turns first. */
  #sharpenAt = Infinity;
  #lines;
  #goals;
  #colours;
  #sprites;

  /**
   * @param {Hello} hello
   * @param {Seat} bottom
   * @param {Place[]} pegs Those to start by looking at.
   * @param {Colours} colours
   * @param {Sprites} sprites
   * @param {Pen} backdrop
   */
  constructor({ board, sides }, bottom, pegs, colours, sprites, backdrop) {
    const surface = (this.#surface = new Surface(board));
    this.#colours = colours;
    this.#sprites = sprites;
    this.#body = surface.isBall ? new Ball(surface.radius, colours, backdrop) : new Mesh(surface, colours, backdrop);
    this.lens = new Lens(2 * surface.radius, 2 * surface.radius, MARGIN, 0.7, OVERHANG * Math.max(...surface.rooms));
    const [home, goal] = [sides[bottom].home, sides[bottom].goal].map((places) =>
      mean(places.map((place) => surface.holes[place].at)),
    );
    this.#forward = unit(subtract(goal, home), [0, 1, 0]);
    this.#spin = new Spin(this.#facing(pegs));
    this.#axes = axesOf(this.#spin.rotation);
    // Lines stop short of the middle of each hole, which would cover them.
    const stops = surface.isBall ? [0.2, 0.8] : [0.15, 0.38, 0.62, 0.85];
    this.#lines = board.links.map((ends) => stops.map((share) => surface.among(ends, [1 - share, share])));
    this.#goals = sides.map((side) => ({
      colour: colours.pegs[side.colour],
      cells: side.goal.map((place) => surface.cellRound(place)),
    }));
  }

  /** @param {number} now */
  advance(now) {
    this.#spin.advance(now);
    const key = `${this.lens.key} ${this.#spin.rotation}`;
    if (key !== this.#painted) {
      this.#painted = key;
      this.#axes = axesOf(this.#spin.rotation);
      this.#frame = { x: this.lens.x, y: this.lens.y, scale: this.lens.scale };
      this.#body.paint(this.lens, this.#axes);
      this.#sharpenAt = now + SHARPEN_AFTER_MS;
      this.spots = this.#surface.holes.map((hole, place) => this.#holeSpot(hole, this.#surface.rooms[place]));
    } else if (now >= this.#sharpenAt) {
      this.#sharpenAt = Infinity;
      this.#body.sharpen(this.lens, this.#axes);
    }
    return this.#spin.isMoving || this.#sharpenAt < Infinity;
  }

  /** @type {View["paintGround"]} */
  paintGround(pen, pieces) {
    for (const { colour, cells } of this.#goals) {
      pen.beginPath();
      for (const cell of cells) {
        const corners = cell.map((corner) => this.#onGround(corner)).filter((corner) => corner !== null);
        if (corners.length > 2) outline(pen, corners);
      }
      pen.fillStyle = `${colour}78`;
      pen.fill();
    }

    pen.beginPath();
    for (const line of this.#lines) {
      let isDown = false;
      for (const vertex of line) {
        const point = this.#onGround(vertex);
        if (point) pen[isDown ? "lineTo" : "moveTo"](point.x, point.y);
        isDown = point !== null;
      }
    }
    // A line of one pixel is drawn several times faster than any wider one.
    stroke(pen, 1 / this.lens.density, this.#colours.hole);

    pen.fillStyle = this.#colours.hole;
    this.spots.forEach((spot, place) => {
      if (spot.hidden) return;
      pen.beginPath();
      groundCircle(pen, spot, HOLE);
      pen.fill();
      if (spot.tilt.z < READABLE || pieces[place] !== EMPTY) return;
      pen.globalAlpha = Math.min(5 * (spot.tilt.z - READABLE), 1);
      this.#sprites.name(pen, place, { x: spot.x, y: spot.y, size: this.#sizeOf(place) }, this.lens.density);
      pen.globalAlpha = 1;
    });
  }

  /** @type {View["between"]} */
  between(from, to, share, height) {
    const { at, normal } = this.#surface.among([from, to], [1 - share, share]);
    const side = this.#surface.closed || dot(normal, this.#axes[2]) >= 0 ? 1 : -1;
    const room = mix(this.#surface.rooms[from], this.#surface.rooms[to], share);
    return this.#holeSpot({ at: add(at, normal, side * height), normal }, room);
  }

  /** @type {View["reveal"]} */
  reveal(needed, wanted = []) {
    const [surface, eye] = [this.#surface, axesOf(this.#spin.destination)[2]];
    let ms = 0;
    if (needed.some((place) => surface.exposure(place, eye) < PLAIN)) {
      const chosen = viewpoint(surface, needed, wanted, (way) => 0.3 * dot(way, eye) + sideOn(way, this.#forward));
      ms = this.#turnTo(lookingFrom(chosen, this.#forward));
    }
    const [right, up] = axesOf(this.#spin.destination);
    const [{ at }, { x, y, scale: pixels }] = [surface.holes[needed[0]], this.lens];
    this.lens.include({ x: x + dot(at, right) * pixels, y: y - dot(at, up) * pixels });
    return ms;
  }

  /** @param {Place[]} pegs */
  flip(pegs) {
    this.#forward = scale(this.#forward, -1);
    this.#turnTo(this.#facing(pegs));
  }

  /** @type {View["drag"]} */
  drag(right, down) {
    this.#spin.halt();
    this.#spin.roll(right / this.#pixelRadius, down / this.#pixelRadius);
  }

  /** @param {number} angle */
  twist(angle) {
    this.#spin.twist(angle);
  }

  /** @type {View["fling"]} */
  fling(right, down) {
    if (mayAnimate()) this.#spin.fling(right / this.#pixelRadius, down / this.#pixelRadius, performance.now());
  }

  halt() {
    this.#spin.halt();
  }

  get isTurning() {
    return this.#spin.isMoving;
  }

  /** A drag of this length turns it by a radian, so that the near side of a ball stays under the finger. */
  get #pixelRadius() {
    return 0.9 * this.#surface.radius * this.lens.scale;
  }

  /** That of its spot when it is nearest the eye. @param {Place} place */
  #sizeOf(place) {
    return PEG_ROOM * this.#surface.rooms[place] * this.#frame.scale;
  }

  /** @param {Place[]} pegs */
  #facing(pegs) {
    const eye = viewpoint(this.#surface, [], pegs, (way) => 0.7 * sideOn(way, this.#forward));
    return lookingFrom(eye, this.#forward);
  }

  /** @param {Rotation} rotation */
  #turnTo(rotation) {
    if (mayAnimate()) return this.#spin.glide(rotation, performance.now());
    this.#spin.halt();
    this.#spin.rotation = rotation;
    return 0;
  }

  /**
   * Where a point of the surface is seen, if it is.
   * @param {Vertex} vertex
   */
  #onGround({ at, normal }) {
    const axes = this.#axes;
    if (this.#surface.closed && dot(normal, axes[2]) < 0) return null;
    const x = this.#frame.x + dot(at, axes[0]) * this.#frame.scale;
    const y = this.#frame.y - dot(at, axes[1]) * this.#frame.scale;
    return this.#body.covers(x, y, dot(at, axes[2]) + SKIN) ? null : { x, y };
  }

  /**
   * @param {Vertex} vertex
   * @param {number} room
   * @returns {Spot & {hidden: boolean}}
   */
  #holeSpot({ at, normal }, room) {
    const [right, up, eye] = this.#axes;
    const side = this.#surface.closed || dot(normal, eye) >= 0 ? 1 : -1;
    const tilt = { x: side * dot(normal, right), y: -side * dot(normal, up), z: side * dot(normal, eye) };
    const x = this.#frame.x + dot(at, right) * this.#frame.scale;
    const y = this.#frame.y - dot(at, up) * this.#frame.scale;
    const depth = dot(at, eye);
    // Further pegs are smaller, which keeps them from crowding at the horizon.
    const size = PEG_ROOM * room * this.#frame.scale * (0.78 + (0.22 * depth) / this.#surface.radius);
    const isCovered = this.#body.covers(x, y, depth + SKIN);
    let clear = 0;
    for (const step of [-0.2 * size, 0.2 * size]) {
      clear += Number(!this.#body.covers(x + step, y, depth + 3 * SKIN)) + Number(!this.#body.covers(x, y + step, depth + 3 * SKIN));
    }
    const overHorizon = this.#surface.closed ? clamp((tilt.z + HORIZON) / (2 * HORIZON), 0, 1) : 1;
    const seen = overHorizon * (isCovered ? clear / 8 : 0.5 + clear / 8) * Number(!isCovered || clear < 4);
    return { x, y, size, depth, tilt, seen, hidden: isCovered || tilt.z < HORIZON };
  }
}
