// Badges round the edge of the board that point to what is out of sight. Tapping one brings it into view.

/** @import { Place } from "./protocol.js" */
/** @import { Colours } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Match } from "./match.js" */
/** @import { View } from "./view.js" */
import { disc, legible, outline, stroke, write } from "./ink.js";
import { endOf, placesOf } from "./position.js";
import { best, clamp } from "./space.js";

/**
 * @typedef {object} Pointer
 * @property {'target' | 'peg' | 'goal'} kind
 * @property {Place} place
 * @property {number} x
 * @property {number} y
 * @property {number} angle Clockwise from the right.
 */

const RADIUS = { target: 12, peg: 6, goal: 10 };

/**
 * They point to where the picked peg can go or, with none picked, to the mover's own pegs; and to the goal.
 * @param {View} view
 * @param {Match} match
 * @returns {Pointer[]}
 */
export function pointersOf({ spots, lens }, match) {
  const seat = match.you?.seat ?? null;
  if (seat === null || match.viewing !== null) return [];
  /** @type {(place: Place) => boolean} */
  const isUnseen = (place) => spots[place].hidden || !lens.contains(spots[place]);
  /** @type {(kind: Pointer["kind"], places: Place[]) => {kind: Pointer["kind"], place: Place, angle: number}[]} */
  const toward = (kind, places) =>
    places.filter(isUnseen).map((place) => ({ kind, place, angle: Math.atan2(spots[place].y - lens.y, spots[place].x - lens.x) }));

  const { goal } = match.hello.sides[seat];
  const nearestGoal = goal.every(isUnseen) ? best(goal, (place) => spots[place].depth) : undefined;
  const pegs = match.picked === null ? (match.isMyTurn ? placesOf(match.pieces, seat) : []) : [match.picked];
  const wanted = [
    ...toward("target", [...new Set(match.reach.map(endOf))]),
    ...toward("peg", pegs),
    ...toward("goal", nearestGoal === undefined ? [] : [nearestGoal]),
  ];
  const orbit = (Math.max(lens.across, lens.down) * lens.scale) / 2 + Math.max(lens.overhang * lens.scale, 16);
  const angles = spread(wanted.map(({ angle }) => angle), wanted.map(({ kind }) => (RADIUS[kind] + 1) / orbit));
  return wanted.map((pointer, index) => {
    const [angle, edge] = [angles[index], RADIUS[pointer.kind] + 4];
    const x = clamp(lens.x + orbit * Math.cos(angle), edge, lens.width - edge);
    const y = clamp(lens.y + orbit * Math.sin(angle), edge, lens.height - edge);
    return { ...pointer, angle, x, y };
  });
}

/**
 * Moves things on a circle apart until they do not overlap, or nearly.
 * @param {number[]} wanted The angle at which each would be.
 * @param {number[]} halves Half the angle that each takes up.
 */
export function spread(wanted, halves) {
  const angles = [...wanted];
  const order = [...angles.keys()].sort((a, b) => angles[a] - angles[b]);
  for (let round = 0; round < 4 * order.length && order.length > 1; round++) {
    order.forEach((one, index) => {
      const next = order[(index + 1) % order.length];
      const gap = angles[next] - angles[one] + (next === order[0] ? 2 * Math.PI : 0);
      const push = Math.max(halves[one] + halves[next] - gap, 0) / 2;
      angles[one] -= push;
      angles[next] += push;
    });
  }
  return angles;
}

/**
 * @param {Pen} pen
 * @param {Pointer[]} pointers
 * @param {Match} match
 * @param {Colours} colours
 */
export function paintPointers(pen, pointers, { hello, you, isMyTurn }, colours) {
  const own = colours.pegs[hello.sides[you?.seat ?? 0].colour] ?? colours.picked;
  for (const { kind, place, x, y, angle } of pointers) {
    const radius = RADIUS[kind];
    const colour = kind === "target" ? (isMyTurn ? colours.picked : colours.queued) : own;
    const beak = [[radius + 5, 0], [radius - 1, 0.7], [radius - 1, -0.7]];
    pen.beginPath();
    outline(pen, beak.map(([out, turn]) => ({ x: x + out * Math.cos(angle + turn), y: y + out * Math.sin(angle + turn) })));
    pen.fillStyle = colour;
    pen.fill();
    disc(pen, x, y, radius, colour);
    stroke(pen, 1, `${colours.outline}a0`);
    if (kind === "target") write(pen, legible(hello.board.names[place]), x, y, 10.5, colours.outline);
    if (kind === "goal") flag(pen, x, y);
  }
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
function flag(pen, x, y) {
  pen.beginPath();
  outline(pen, [[-3, 5.5], [-3, -5], [4.5, -2], [-3, 1]].map(([right, down]) => ({ x: x + right, y: y + down })));
  pen.fillStyle = "#ffffff";
  pen.fill();
  stroke(pen, 1.5, "#ffffff");
}
