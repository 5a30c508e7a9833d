// Chooses where to look at a solid from.

/** @import { Place, Point } from "./protocol.js" */
/** @import { Surface } from "./surface.js" */
import { best, dot } from "./space.js";

const COUNT = 160;

/** Directions spread evenly all round, along a spiral. @type {Point[]} */
const DIRECTIONS = Array.from({ length: COUNT }, (_, index) => {
  const z = 1 - (2 * index + 1) / COUNT;
  const [angle, radius] = [index * Math.PI * (3 - Math.sqrt(5)), Math.sqrt(1 - z * z)];
  return [radius * Math.cos(angle), radius * Math.sin(angle), z];
});

/** A hole that is seen this squarely is easy to read and to touch. */
export const PLAIN = 0.42;
/** Nothing is gained by seeing it more squarely than this. */
const AMPLE = 0.75;

/**
 * The direction that shows some holes best.
 * @param {Surface} surface
 * @param {Place[]} needed Those that matter most.
 * @param {Place[]} wanted Those to show as well, as far as can be.
 * @param {(eye: Point) => number} liking Settles the choice between directions that show them about as well.
 */
export function viewpoint(surface, needed, wanted, liking) {
  /** @type {(places: Place[], eye: Point) => number[]} */
  const seen = (places, eye) => places.map((place) => Math.min(surface.exposure(place, eye), AMPLE));
  /** @type {(eye: Point) => number} */
  const need = (eye) => {
    const [first = PLAIN, ...rest] = seen(needed, eye);
    // Where no direction shows them all, the first wins.
    return 12 * Math.min(first, PLAIN) + 4 * Math.min(...rest, PLAIN) + Math.min(first, ...rest);
  };
  const scored = DIRECTIONS.map((eye) => ({ eye, score: need(eye) + liking(eye) - 2.2 * surface.foreshortening(eye) }));
  const shortlist = needed.length ? scored.sort((a, b) => b.score - a.score).slice(0, COUNT / 8) : scored;
  /** @type {(eye: Point) => number} */
  const want = (eye) => seen(wanted, eye).reduce((sum, exposure) => sum + exposure / wanted.length, 0);
  return (best(shortlist, ({ eye, score }) => score + 1.5 * want(eye)) ?? scored[0]).eye;
}

/**
 * Prefers a view across the way from home to goal, in which that way can point up the screen.
 * @param {Point} eye
 * @param {Point} forward
 */
export function sideOn(eye, forward) {
  return -0.8 * dot(eye, forward) ** 2;
}
