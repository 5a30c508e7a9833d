// The board's colours, which are those of the chat's pictures (src/render/colours.rs).

/** @import { Hello } from "./protocol.js" */

/** @typedef {{face: string, edge: string, groove: string, shine: string, rim?: string}} Man */

const CLASSIC = {
  idle: "#e2d1a7",
  square: "#2c5a4f",
  visited: "#66803a",
  number: "#b5d3c3",
  markedNumber: "#ffffff",
  gold: "#ffc629",
  mustJump: "#ff9f1c",
  /** @type {Record<string, Man>} */
  men: {
    red: { face: "#d9382f", edge: "#8f1c1a", groove: "#ad2722", shine: "#f2715f" },
    black: { face: "#26262b", edge: "#0b0b0d", groove: "#121215", shine: "#6c6c78" },
    white: { face: "#f5efe0", edge: "#b0a384", groove: "#d1c6aa", shine: "#ffffff" },
  },
  plate: "#3b4660",
  rim: "#55627f",
  link: "#7d8db0",
  hole: "#1f2533",
  name: "#929eb6",
  night: "#1f2a44",
  day: "#b4c8f0",
  /** @type {Record<string, string>} */
  pegs: { red: "#e23b3b", blue: "#2478f0", yellow: "#ffd52e", green: "#2fc56b", purple: "#9d4edd", orange: "#ff8c24" },
  outline: "#151922",
  picked: "#ffd24a",
  advice: "#3fd8ff",
  queued: "#c9a2ff",
};

/** @typedef {typeof CLASSIC} Colours */

/** @type {Colours} */
const HIGH_CONTRAST = {
  ...CLASSIC,
  idle: "#b4b4b4",
  square: "#000000",
  visited: "#1636a8",
  number: "#ffffff",
  gold: "#ffd400",
  mustJump: "#ffb000",
  men: {
    red: { face: "#e01010", edge: "#ff8a80", groove: "#e01010", shine: "#ff8a80" },
    black: { face: "#000000", edge: "#000000", groove: "#000000", shine: "#585858", rim: "#ffffff" },
    white: { face: "#ffffff", edge: "#b4b4b4", groove: "#ffffff", shine: "#ffffff" },
  },
  plate: "#484848",
  rim: "#e8e8e8",
  link: "#b4b4b4",
  hole: "#000000",
  name: "#ffffff",
  night: "#1c1c1c",
  day: "#b0b0b0",
  pegs: { red: "#ff6157", blue: "#5cb8ff", yellow: "#ffee00", green: "#2eff8a", purple: "#dd99ff", orange: "#ffa11f" },
  outline: "#000000",
  picked: "#ffee00",
  advice: "#00e5ff",
};

/**
 * What a board of light squares changes: its marks are dark, and a white piece has a line round it.
 * @param {Colours} colours
 * @param {string} ink
 * @returns {Partial<Colours>}
 */
function onLight({ men }, ink) {
  const marks = { number: ink, markedNumber: ink, mustJump: "#e85d00", picked: "#1288f0", queued: "#7a3fd0" };
  return { ...marks, men: { ...men, white: { ...men.white, rim: ink } } };
}

/** What each kit of checkers changes, in the classic colours and in high contrast. */
const KITS = {
  club: [{}, {}],
  darkWood: [
    { idle: "#ecd5a8", square: "#8c5d38", visited: "#667f33", number: "#f7e6c6" },
    { idle: "#d0d0d0", square: "#585858" },
  ],
  lightWood: [
    { idle: "#744a2b", square: "#dcbb84", visited: "#b4c566", ...onLight(CLASSIC, "#43290f") },
    { idle: "#404040", square: "#c4c4c4", visited: "#8fb4ff", ...onLight(HIGH_CONTRAST, "#000000") },
  ],
};

/**
 * @param {Hello} hello
 * @returns {Colours}
 */
export function coloursFor({ highContrast, sides, board }) {
  const colours = { ...(highContrast ? HIGH_CONTRAST : CLASSIC), ...KITS[board.kit ?? "club"][Number(highContrast)] };
  // Yellow marks would be taken for yellow pegs.
  return sides.some(({ colour }) => colour === "yellow") ? { ...colours, picked: "#ffffff" } : colours;
}

/**
 * The colour of a side's pieces.
 * @param {Hello} hello
 * @param {number} seat
 */
export function colourOf(hello, seat) {
  const [{ men, pegs }, { colour }] = [coloursFor(hello), hello.sides[seat]];
  return pegs[colour] ?? men[colour].face;
}

/**
 * The red, green and blue of a mixture of two colours that are written `#rrggbb`.
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function channels(from, to, share) {
  return [1, 3, 5].map((at) => {
    const [one, other] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(one + (other - one) * share);
  });
}

/** @type {(from: string, to: string, share: number) => string} */
export const blend = (from, to, share) =>
  `#${channels(from, to, share).map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
