// Draws what stands on the board: pieces, marks and arrows. It is the same for every view.

/** @import { Move, Place } from "./protocol.js" */
/** @import { Frame } from "./animation.js" */
/** @import { Colours } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Match } from "./match.js" */
/** @import { Sprites } from "./sprites.js" */
/** @import { Spot, View } from "./view.js" */
import { blend } from "./colours.js";
import { fillSquare, nameSquare } from "./flat.js";
import { groundCircle, outline, stroke } from "./ink.js";
import { EMPTY, endOf, startOf } from "./position.js";

/**
 * What the person's finger, mouse or keys are doing.
 * @typedef {object} Hand
 * @property {Place | null} over
 * @property {{x: number, y: number, isFinger: boolean} | null} carrying Where the picked piece is being dragged.
 * @property {Move | null} considering The route whose button they are on.
 */

/** How high a hop goes, for each unit of its length beyond a step's. */
const LEAP = 0.45;
/** However many routes run side by side, they keep within this share of a square. */
const WIDEST_SHEAF = 0.5;
/** Routes that share their ends are told apart by these, on the board and on their buttons. */
export const WAY_COLOURS = ["#ffd24a", "#3fd8ff", "#ff8fd0", "#8dff7a"];

export class Painter {
  #pen;
  #view;
  #sprites;
  #colours;
  #match;
  #isSquares;
  /** Each pair of neighbours, both ways round. */
  #steps;

  /**
   * @param {Pen} pen
   * @param {View} view
   * @param {Sprites} sprites
   * @param {Colours} colours
   * @param {Match} match
   */
  constructor(pen, view, sprites, colours, match) {
    this.#pen = pen;
    this.#view = view;
    this.#sprites = sprites;
    this.#colours = colours;
    this.#match = match;
    this.#isSquares = match.hello.board.shape === "squares";
    this.#steps = new Set(match.hello.board.links.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  }

  /**
   * @param {Frame | null} frame
   * @param {Hand} hand
   */
  paint(frame, hand) {
    const match = this.#match;
    const pieces = frame?.pieces ?? match.pieces;
    this.#view.paintGround(this.#pen, pieces);
    this.#lastMoves(frame, pieces);
    if (!frame) for (const place of match.forced) this.#ring(place, 0.44, 0.07, this.#colours.mustJump);
    if (match.queued) for (const place of [startOf(match.queued), endOf(match.queued)]) this.#halo(place, this.#colours.queued);
    if (match.picked !== null) this.#choices(match.picked, hand.over);
    this.#pieces(pieces, hand);
    if (frame) this.#moving(frame);
    this.#arrows(hand);
    if (hand.carrying && match.picked !== null) {
      const { x, y, isFinger } = hand.carrying;
      // A finger would hide a piece of the usual size.
      const size = this.#view.spots[match.picked].size * 1.15;
      this.#stamp(match.pieces[match.picked], x, y, isFinger ? Math.max(1.3 * size, 64) : size, 1);
    }
  }

  /**
   * @param {Frame | null} frame
   * @param {string} pieces
   */
  #lastMoves(frame, pieces) {
    const { recent, hello } = this.#match;
    if (this.#isSquares) {
      const move = frame?.move ?? recent[0]?.move;
      for (const place of move?.path ?? []) this.#square(place, `${this.#colours.visited}d8`);
      if (frame) return;
      for (const place of move?.taken ?? []) if (pieces[place] === EMPTY) this.#ring(place, 0.24, 0.035, `${this.#colours.markedNumber}70`, true);
      return;
    }
    const showing = frame ? recent.findIndex(({ move }) => move === frame.move) : recent.length;
    for (const { move, by } of recent.slice(0, Math.max(showing, 0))) {
      const colour = blend(this.#colours.pegs[hello.sides[by].colour], "#ffffff", 0.35);
      const size = this.#trace(move, 0.6, 0.3).size;
      stroke(this.#pen, 0.08 * size, `${colour}c0`);
      this.#ring(startOf(move), 0.33, 0.07, colour);
      this.#ring(endOf(move), 0.46, 0.07, colour, false, true);
    }
  }

  /**
   * The picked piece, and everywhere that it can go.
   * @param {Place} picked
   * @param {Place | null} over
   */
  #choices(picked, over) {
    const { reach, isMyTurn } = this.#match;
    const colour = isMyTurn ? this.#colours.picked : this.#colours.queued;
    this.#halo(picked, colour);
    for (const place of new Set(reach.map(endOf))) {
      const spot = this.#view.spots[place];
      if (spot.hidden) {
        this.#pen.globalAlpha = 0.55;
        this.#circle({ ...spot, tilt: { x: 0, y: 0, z: 1 } }, 0.2);
        this.#dashed(spot.size, () => stroke(this.#pen, 1.5, colour));
        this.#pen.globalAlpha = 1;
        continue;
      }
      if (this.#isSquares && place === over) this.#square(place, `${colour}70`);
      if (!this.#isSquares) {
        this.#circle(spot, place === over ? 0.46 : 0.35);
        this.#pen.fillStyle = blend(this.#colours.hole, colour, 0.22);
        this.#pen.fill();
        stroke(this.#pen, 0.06 * spot.size, colour);
      }
      this.#circle(spot, place === over && !this.#isSquares ? 0.3 : 0.16);
      this.#pen.fillStyle = colour;
      this.#pen.fill();
    }
  }

  /**
   * @param {string} pieces
   * @param {Hand} hand
   */
  #pieces(pieces, hand) {
    const { spots } = this.#view;
    const standing = [...spots.keys()].filter((place) => pieces[place] !== EMPTY && spots[place].seen > 0);
    for (const place of standing.sort((a, b) => spots[a].depth - spots[b].depth)) {
      const isLifted = hand.carrying && place === this.#match.picked;
      this.#piece(pieces[place], spots[place], 1, isLifted ? 0.35 : 1);
    }
    const { queued } = this.#match;
    if (queued && pieces[startOf(queued)] !== EMPTY) this.#piece(pieces[startOf(queued)], spots[endOf(queued)], 0.8, 0.55);
  }

  /** @param {Frame} frame */
  #moving({ flying, fading, crowning, move }) {
    const { spots } = this.#view;
    for (const { piece, place, share } of fading) this.#piece(piece, spots[place], 1 - 0.45 * share, 1 - share);
    if (flying) {
      const { piece, from, to, share } = flying;
      const rise = 4 * share * (1 - share);
      const isStep = this.#isStep(from, to, move);
      const spot = this.#view.between(from, to, share, isStep ? 0 : LEAP * rise);
      this.#piece(piece, spot, 1 + (isStep ? 0.06 : 0.24) * rise, 1);
    }
    if (crowning) {
      const { place, share } = crowning;
      this.#pen.globalAlpha = 1 - share;
      this.#ring(place, 0.4 + 0.4 * share, 0.12, this.#colours.gold);
      this.#pen.globalAlpha = 1;
    }
  }

  /** @param {Hand} hand */
  #arrows({ over, considering }) {
    const { hint, queued, reach, ways, viewing } = this.#match;
    if (hint && viewing === null) this.#arrow(hint, this.#colours.advice);
    if (queued) this.#arrow(queued, this.#colours.queued);
    if (ways.length) {
      const apart = Math.min(0.16, WIDEST_SHEAF / (ways.length - 1));
      ways.forEach((way, index) => {
        if (considering && considering !== way) return;
        // Routes may run along the same squares, as a circle does in its two directions.
        const aside = considering ? 0 : apart * (index - (ways.length - 1) / 2) * this.#view.lens.scale;
        this.#pen.save();
        this.#pen.translate(aside, 0);
        this.#arrow(way, WAY_COLOURS[index % WAY_COLOURS.length]);
        this.#pen.restore();
      });
      return;
    }
    const pointed = reach.filter((move) => endOf(move) === over);
    // A finger cannot hover, and a piece has few captures: they are all drawn until one is pointed at.
    const shown = pointed.length ? pointed : reach.filter((move) => this.#isSquares && move.path.length > 2);
    for (const move of shown) if (!this.#isStep(move.path[0], move.path[1], move)) this.#arrow(move, "#ffffff");
  }

  /**
   * @param {Move} move
   * @param {string} colour
   */
  #arrow(move, colour) {
    const pen = this.#pen;
    const { tip, behind, size } = this.#trace(move, 1, 0.3);
    const width = Math.max((this.#isSquares ? 0.075 : 0.1) * size, 2.5);
    stroke(pen, width + 2.5, `${this.#colours.outline}b0`);
    stroke(pen, width, colour);
    if (!tip || !behind) return;
    const angle = Math.atan2(tip.y - behind.y, tip.x - behind.x);
    const corners = [0, 2.2, -2.2].map((turn) => ({
      x: tip.x + 2.1 * width * Math.cos(angle + turn),
      y: tip.y + 2.1 * width * Math.sin(angle + turn),
    }));
    pen.beginPath();
    outline(pen, corners);
    stroke(pen, 2.5, `${this.#colours.outline}b0`);
    pen.fillStyle = colour;
    pen.fill();
  }

  /**
   * Makes the current path of a move's route, as far as it can be seen, and gives its last two points.
   * @param {Move} move
   * @param {number} height How high its hops are drawn, as a share of a real one.
   * @param {number} gap How far short of the middle of its first and last places it stops.
   */
  #trace(move, height, gap) {
    const { path } = move;
    const PARTS = 8;
    /** @type {(Spot | null)[]} */
    const points = path.slice(1).flatMap((to, hop) => {
      const from = path[hop];
      const isStep = this.#isStep(from, to, move);
      const short = gap / this.#length(from, to, isStep);
      const [first, last] = [hop === 0 ? short : 0, hop === path.length - 2 ? 1 - short : 1];
      return Array.from({ length: PARTS + 1 }, (_, part) => {
        const share = first + ((last - first) * part) / PARTS;
        const spot = this.#view.between(from, to, share, isStep ? 0 : height * LEAP * 4 * share * (1 - share));
        return spot.seen > 0.5 ? spot : null;
      });
    });
    this.#pen.beginPath();
    points.forEach((point, index) => point && this.#pen[points[index - 1] ? "lineTo" : "moveTo"](point.x, point.y));
    return { tip: points.at(-1), behind: points.at(-2), size: this.#view.spots[path[0]].size };
  }

  /**
   * Whether one leg of a move passes over no piece. A flying king's may be of any length.
   * @param {Place} from
   * @param {Place} to
   * @param {Move} move
   */
  #isStep(from, to, move) {
    return this.#isSquares ? !move.taken?.length : this.#steps.has(`${from} ${to}`);
  }

  /**
   * How many places on from its start a leg ends.
   * @param {Place} from
   * @param {Place} to
   * @param {boolean} isStep
   */
  #length(from, to, isStep) {
    const { points } = this.#match.hello.board;
    if (this.#isSquares) return Math.abs(points[from][0] - points[to][0]);
    return isStep ? 1 : 2;
  }

  /**
   * @param {string} piece
   * @param {Spot} spot
   * @param {number} growth
   * @param {number} opacity
   */
  #piece(piece, spot, growth, opacity) {
    const { x, y } = raised(spot);
    this.#stamp(piece, x, y, spot.size * growth * (this.#isSquares ? 1 : 1.08), opacity * spot.seen);
  }

  /**
   * @param {string} piece
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {number} opacity
   */
  #stamp(piece, x, y, size, opacity) {
    this.#pen.globalAlpha = opacity;
    this.#sprites.piece(this.#pen, piece, { x, y, size }, this.#view.lens.density);
    this.#pen.globalAlpha = 1;
  }

  /**
   * Singles out a place, and the piece on it.
   * @param {Place} place
   * @param {string} colour
   */
  #halo(place, colour) {
    if (this.#isSquares) this.#square(place, `${colour}a0`);
    else this.#ring(place, 0.48, 0.14, colour, false, true);
  }

  /**
   * @param {Place} place
   * @param {string} colour
   */
  #square(place, colour) {
    fillSquare(this.#pen, this.#view.spots[place], this.#view.lens.density, colour);
    nameSquare(this.#pen, this.#view.spots[place], this.#match.hello.board.names[place], this.#colours.markedNumber);
  }

  /**
   * @param {Place} place
   * @param {number} radius
   * @param {number} width
   * @param {string} colour
   * @param {boolean} [isDashed]
   * @param {boolean} [isRoundPiece] Whether it goes round a piece, and so does not lie on the ground.
   */
  #ring(place, radius, width, colour, isDashed = false, isRoundPiece = false) {
    const spot = this.#view.spots[place];
    if (spot.hidden) return;
    this.#circle(isRoundPiece ? { ...spot, ...raised(spot), tilt: { x: 0, y: 0, z: 1 } } : spot, radius);
    const draw = () => stroke(this.#pen, width * spot.size, colour);
    if (isDashed) this.#dashed(spot.size, draw);
    else draw();
  }

  /**
   * @param {number} size
   * @param {() => void} draw
   */
  #dashed(size, draw) {
    this.#pen.setLineDash([0.07 * size, 0.1 * size]);
    draw();
    this.#pen.setLineDash([]);
  }

  /**
   * Makes the current path a circle that lies on the ground.
   * @param {Spot} spot
   * @param {number} radius
   */
  #circle(spot, radius) {
    this.#pen.beginPath();
    groundCircle(this.#pen, spot, radius);
  }
}

/**
 * The middle of a piece, which stands a little proud of its hole.
 * @param {Spot} spot
 */
function raised({ x, y, size, tilt }) {
  return { x: x + 0.16 * size * tilt.x, y: y + 0.16 * size * tilt.y };
}
