// The touch board, in a frame over the chat. The seats stay in reach, so that one person can play each in turn.
//
// Opening it adds an entry to the history, so that a phone's Back closes it.

import { byId, make, notify } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{game: string} | {beside: string} | {study: number}} Which A game by its id or another seat's token, or a message's study. */
/** @typedef {(which: Which) => Promise<string | null>} Ask Gives the current seat's token, if it can have one. */

const panel = byId("touch");
/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {Element | null} */
let opener = null;
/** Rises with each request, so that a slow answer cannot bring an old seat back. */
let asked = 0;

/**
 * @param {Ask} ask
 * @param {Which} which
 */
export async function openTouch(ask, which) {
  const turn = ++asked;
  const token = await ask(which).catch((error) => notify(error.message));
  if (turn !== asked) return;
  if (!token) return closeTouch();
  if (!frame) {
    opener = document.activeElement;
    history.pushState("touch", "");
  }
  // A new frame, since a new address in the old one would add to the history.
  frame?.remove();
  frame = make("iframe", { src: `/board#${token}`, title: say("board") });
  frame.onload = () => frame?.focus();
  panel.append(frame);
  cover(true);
}

/**
 * Shows the same game to the seat that has just been chosen, if the board is open.
 * @param {Ask} ask
 */
export function reseatTouch(ask) {
  if (frame) openTouch(ask, { beside: (frame.contentWindow?.location.hash || new URL(frame.src).hash).slice(1) });
}

function closeTouch() {
  if (frame) history.back();
}

/** @param {boolean} isCovered */
function cover(isCovered) {
  panel.hidden = !isCovered;
  for (const part of panel.parentElement?.children ?? []) part.toggleAttribute("inert", isCovered && part !== panel);
}

byId("leave-touch").onclick = closeTouch;
// What is started beside the board is answered in the chat.
document.querySelector("header nav")?.addEventListener("click", closeTouch);
addEventListener("popstate", () => {
  asked++;
  frame?.remove();
  frame = undefined;
  cover(false);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
});
