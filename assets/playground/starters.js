// One tap for each of the things that a newcomer wants first.

import * as api from "./api.js";
import { attempt, closeSheet, make, openSheet } from "./dom.js";
import { expectAnswer } from "./feed.js";
import { seat, seatLabel } from "./seats.js";
import { say } from "./words.js";

/** @type {[name: string, line: () => string][]} */
const STARTERS = [
  ["checkers", () => "/checkers"],
  ["variants", () => "/help topic:variants"],
  ["chinese", () => "/chinese-checkers"],
  ["sphere", () => "/chinese-checkers board:sphere"],
  ["one-screen", () => "/checkers opponent:me"],
  ["challenge", () => `/checkers opponent:${seatLabel(seat === 0 ? 1 : 0)}`],
  ["puzzle", () => "/puzzle"],
  ["watch", () => "/watch game:chinese-checkers players:6"],
  ["tournament", () => "/tournament"],
  ["learn", () => "/help"],
];

/** @returns {HTMLButtonElement[]} */
export function starters() {
  return STARTERS.map(([name, line]) => {
    const button = make("button", { type: "button" }, make("span", {}, say(name)), make("small", {}, say(`${name}-detail`)));
    button.onclick = () => {
      closeSheet();
      expectAnswer();
      attempt(button, () => api.type(seat, line()));
    };
    return button;
  });
}

export function openStarters() {
  const more = make("p", { className: "faint" }, say("start-more"));
  openSheet(say("start"), [make("div", { className: "starters" }, ...starters()), more]);
}
