// The page's own words, which the server sends in the person's language.

/** @import { Words } from "./protocol.js" */

/** @type {Words} */
let known = {};

/** @param {Words} words */
export function learn(words) {
  known = words;
}

/**
 * The message `page-NAME` of the language file, with its values filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function say(name, values = {}) {
  return (known[name] ?? "").replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/**
 * A clock's face: days and hours, hours and minutes, minutes and seconds, and tenths in the last ten seconds.
 * @param {number} ms
 */
export function sayTime(ms) {
  const tenths = Math.floor(Math.max(ms, 0) / 100);
  const [seconds, minutes, hours] = [10, 600, 36_000].map((unit) => Math.floor(tenths / unit));
  if (hours >= 24) return say("days", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 1) return say("hours", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}${seconds < 10 ? `.${tenths % 10}` : ""}`;
}
