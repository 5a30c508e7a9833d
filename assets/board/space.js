// Vectors, and rotations as unit quaternions. Seen through a rotation, x is right, y is up and z is towards the eye.

/** @import { Point } from "./protocol.js" */
/** @typedef {[number, number, number, number]} Rotation x, y, z, w */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** From 0 to 1, starting and stopping gently. @type {(share: number) => number} */
export const ease = (share) => share * share * (3 - 2 * share);

/** @type {(a: Point, b: Point, times?: number) => Point} */
export const add = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** @type {(a: Point, b: Point) => Point} */
export const subtract = (a, b) => add(a, b, -1);

/** @type {(a: Point, times: number) => Point} */
export const scale = (a, times) => [a[0] * times, a[1] * times, a[2] * times];

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Point, b: Point) => Point} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Point) => number} */
export const length = (a) => Math.sqrt(dot(a, a));

/** The direction of a vector, or `otherwise` if it has none. @type {(a: Point, otherwise?: Point) => Point} */
export const unit = (a, otherwise = [0, 0, 1]) => (length(a) > 1e-6 ? scale(a, 1 / length(a)) : otherwise);

/** @type {(points: Point[]) => Point} */
export const mean = (points) => points.reduce((sum, point) => add(sum, point, 1 / points.length), [0, 0, 0]);

/**
 * The item with the highest score, or `undefined` if none scores above minus infinity.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number} score
 */
export function best(items, score) {
  let found;
  let most = -Infinity;
  for (const item of items) {
    const own = score(item);
    if (own > most) [found, most] = [item, own];
  }
  return found;
}

/**
 * @param {Point} axis A unit vector.
 * @param {number} angle Anticlockwise, seen from its tip.
 * @returns {Rotation}
 */
export function about(axis, angle) {
  return [...scale(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];
}

/**
 * @param {Rotation} first
 * @param {Rotation} second
 * @returns {Rotation} One after the other.
 */
export function compose([x, y, z, w], [a, b, c, d]) {
  return normalised([
    d * x + a * w + b * z - c * y,
    d * y - a * z + b * w + c * x,
    d * z + a * y - b * x + c * w,
    d * w - a * x - b * y - c * z,
  ]);
}

/** @param {number[]} parts */
function normalised(parts) {
  const size = Math.hypot(...parts);
  return /** @type {Rotation} */ (parts.map((part) => part / size));
}

/**
 * The directions in the solid's own space that are seen as right, up and towards the eye.
 * @param {Rotation} rotation
 * @returns {[Point, Point, Point]}
 */
export function axesOf([x, y, z, w]) {
  return [
    [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
    [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
    [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
  ];
}

/**
 * The rotation that looks at a solid from one direction, with another as nearly upwards as it can be.
 * @param {Point} eye A unit vector.
 * @param {Point} upwards
 */
export function lookingFrom(eye, upwards) {
  const facing = about(unit(cross(eye, [0, 0, 1]), [1, 0, 0]), Math.acos(clamp(eye[2], -1, 1)));
  const [right, up] = axesOf(facing);
  return compose(facing, about([0, 0, 1], Math.atan2(dot(right, upwards), dot(up, upwards))));
}

/** @type {(from: Rotation, to: Rotation) => number} */
const likeness = (from, to) => from.reduce((sum, part, index) => sum + part * to[index], 0);

/** @type {(from: Rotation, to: Rotation) => number} */
export const angleBetween = (from, to) => 2 * Math.acos(Math.min(Math.abs(likeness(from, to)), 1));

/**
 * Part of the shortest way from one rotation to another.
 * @param {Rotation} from
 * @param {Rotation} to
 * @param {number} share
 */
export function partWay(from, to, share) {
  const sign = likeness(from, to) < 0 ? -1 : 1;
  return normalised(from.map((part, index) => mix(part, sign * to[index], share)));
}
