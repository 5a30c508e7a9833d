// The server's routes, and the shapes that src/playground/page.rs gives.

import { channel } from "./channels.js";
import { say } from "./words.js";

/**
 * @typedef {{id: number, name: string, moderator: boolean, champion: boolean}} Seat
 * @typedef {{value: string, label: string}} Choice
 * @typedef {"text" | "suggested" | "integer" | "person" | "people" | "upload" | "choice"} OptionKind
 * @typedef {{name: string, localName: string, about: string, required: boolean, kind: OptionKind, choices: Choice[]}} CommandOption
 * @typedef {{name: string, localName: string, about: string, forModerators: boolean, options: CommandOption[]}} Command
 * @typedef {{id: string, label: string, style: string, disabled: boolean, enrols: boolean}} Button
 * @typedef {{name: string, alt: string | null, isPicture: boolean}} Attachment
 * @typedef {{text: string, embed: string | null, rows: Button[][], file: Attachment | null}} Content
 *
 * @typedef {object} Message
 * @property {number} id Also the time when it was posted, in microseconds.
 * @property {number} channel
 * @property {number} revision
 * @property {boolean} private
 * @property {{seat: number, command: string} | null} asked
 * @property {number[]} pinged Seats.
 * @property {string | null} game Its id, if this is the board of a running game.
 * @property {boolean} study Whether it is a review, an analysis or a puzzle.
 * @property {Content | null} content Missing while the bot is working on it.
 *
 * @typedef {{revision: number, seats: Seat[], channels: import("./channels.js").Channel[], order: number[], changed: Message[]}} News
 */

/** Of a larger file only the size is sent, which is enough for the bot to refuse it. */
const MOST_UPLOAD_BYTES = 2 << 20;

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>} Rejects with words for the player.
 */
async function call(path, init) {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error(say("unreachable"));
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  return call(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

/** @type {() => Promise<Command[]>} */
export const commands = () => call("commands");

/** @type {(seat: number, after: number, signal: AbortSignal) => Promise<News>} */
export const news = (seat, after, signal) => call(`news?seat=${seat}&after=${after}`, { signal });

/** @type {(seat: number, message: Message) => string} */
export const fileUrl = (seat, { id, revision }) => `/api/file?seat=${seat}&message=${id}&revision=${revision}`;

/** @type {(seat: number, line: string) => Promise<unknown>} */
export const type = (seat, line) => post("type", { seat, channel, line });

/** @type {(seat: number, name: string, options: Record<string, string>, focused: string) => Promise<Choice[]>} */
export const suggest = (seat, name, options, focused) => post("command", { seat, channel, name, options, focused });

/** @type {(seat: number, message: number, button: string) => Promise<unknown>} */
export const press = (seat, message, button) => post("press", { seat, message, button });

/** @type {(seat: number, message: number) => Promise<unknown>} */
export const dismiss = (seat, message) => post("dismiss", { seat, message });

/** @type {(seat: number, name: string) => Promise<unknown>} */
export const rename = (seat, name) => post("rename", { seat, name });

/** @type {(count: number) => Promise<unknown>} */
export const addSeats = (count) => post("add-seats", { count });

/** @type {(seat: number, which: import("./touch.js").Which) => Promise<string | null>} */
export const open = (seat, which) => post("open", { seat, ...which });

/**
 * @param {number} seat
 * @param {string} name
 * @param {Record<string, string>} options
 * @param {File} [upload]
 * @returns {Promise<unknown>}
 */
export async function run(seat, name, options, upload) {
  const fits = upload && upload.size <= MOST_UPLOAD_BYTES;
  const bytes = fits ? Array.from(new Uint8Array(await upload.arrayBuffer())) : [];
  return post("command", { seat, channel, name, options, file: upload && { size: upload.size, bytes } });
}
