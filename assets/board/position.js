// Reading positions and moves. There are no rules here: a move says for itself what it takes and whether it crowns.

/** @import { Move, Pieces, Place, Seat } from "./protocol.js" */

export const EMPTY = ".";
const KINGS = "AB";

/**
 * @param {string} piece One character of `Pieces`.
 * @returns {Seat | null}
 */
export function ownerOf(piece) {
  if (piece === EMPTY) return null;
  return isKing(piece) ? KINGS.indexOf(piece) : Number(piece) - 1;
}

/** @param {string} piece */
export function isKing(piece) {
  return KINGS.includes(piece);
}

/** @param {Move} move */
export function startOf(move) {
  return move.path[0];
}

/** @param {Move} move */
export function endOf(move) {
  return move.path[move.path.length - 1];
}

/**
 * @param {Move} one
 * @param {Move} other
 */
export function samePath(one, other) {
  return one.path.join() === other.path.join();
}

/**
 * @param {Pieces} pieces
 * @param {Move} move
 * @returns {Pieces}
 */
export function after(pieces, move) {
  const places = [...pieces];
  const piece = places[startOf(move)];
  for (const place of [startOf(move), ...(move.taken ?? [])]) places[place] = EMPTY;
  places[endOf(move)] = move.crowns ? KINGS[ownerOf(piece) ?? 0] : piece;
  return places.join("");
}

/**
 * The way back, for showing a move being undone.
 * @param {Move} move
 * @returns {Move}
 */
export function reversed(move) {
  return { path: move.path.toReversed() };
}

/**
 * @param {Pieces} pieces
 * @param {Seat | null} seat
 * @returns {Place[]}
 */
export function placesOf(pieces, seat) {
  return seat === null ? [] : [...pieces].flatMap((piece, place) => (ownerOf(piece) === seat ? [place] : []));
}
