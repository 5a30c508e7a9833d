// The pictures on buttons: lines on a square of 24.

import { shape } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const LINES = {
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  draw: "M5 9.5h14M5 14.5h14",
  resign: "M6 21V4M6 4.5c4-2.5 8 2.5 13 0V14c-5 2.5-9-2.5-13 0",
  rematch: "M19.5 12a7.5 7.5 0 1 1-2.8-5.8L19.5 9M19.5 4v5h-5",
  mend: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  review: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
  explore: "M16.5 10.5a6 6 0 1 1-12 0 6 6 0 0 1 12 0zM15 15l5 5",
  earlier: "M10 7l-5 5 5 5M17 5v9M17 18.5v.5",
  later: "M14 7l5 5-5 5M7 5v9M7 18.5v.5",
  back: "M10 6l-6 6 6 6M4 12h16",
  puzzle: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5z",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  loud: "M4 9.5h3L12 5v14l-5-4.5H4zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6.5a8.5 8.5 0 0 1 0 11",
  quiet: "M4 9.5h3L12 5v14l-5-4.5H4zM16 9.5l5 5M21 9.5l-5 5",
  first: "M17 6l-6 6 6 6M7 6v12",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  latest: "M7 6l6 6-6 6M17 6v12",
};

/**
 * @param {string} name
 * @returns {Element[]} The icon, if there is one of that name.
 */
export function icon(name) {
  const lines = LINES[name];
  return lines ? [shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: lines }))] : [];
}
