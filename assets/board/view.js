// What the stage needs of a board, whether it is flat or solid. Lengths on the screen are in CSS pixels.

/** @import { Place } from "./protocol.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Lens } from "./lens.js" */

/**
 * Where something is on the screen.
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} size The room that it has: about the distance to a neighbour.
 * @property {number} depth Greater is nearer the eye.
 * @property {number} seen From 0 to 1, how much of a piece there shows.
 * @property {Tilt} tilt
 */

/** The way that the ground faces: x right, y down and z towards the eye. @typedef {{x: number, y: number, z: number}} Tilt */

/**
 * @typedef {object} View
 * @property {Lens} lens
 * @property {(Spot & {hidden: boolean})[]} spots By place, as of the last `advance`.
 * @property {boolean} isTurning Whether it is turning by itself.
 * @property {(now: number) => boolean} advance Brings `spots` and the backdrop up to date. True if it wants another frame.
 * @property {(pen: Pen, pieces: string) => void} paintGround What the backdrop lacks of the board.
 * @property {(from: Place, to: Place, share: number, height: number) => Spot} between A point on the way from one place
 *   to another, so many units above the board.
 * @property {(needed: Place[], wanted?: Place[]) => number} reveal Brings places into view, the first above all, and
 *   gives the milliseconds that it will take.
 * @property {(places: Place[]) => void} flip Turns to the other side, which has its pieces on these places.
 * @property {(right: number, down: number) => void} drag
 * @property {(angle: number) => void} twist Clockwise.
 * @property {(right: number, down: number) => void} fling In pixels a millisecond.
 * @property {() => void} halt
 */

export {};
