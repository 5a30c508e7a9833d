// One tap for each of the things that a newcomer wants first.

import * as api from "./api.js";
import { attempt, closeSheet, make, openSheet } from "./dom.js";
import { expectAnswer } from "./feed.js";
import { seat, seatLabel } from "./seats.js";

/** @type {[title: string, detail: string, line: () => string][]} */
const STARTERS = [
  ["Checkers", "Against the bot", () => "/checkers"],
  ["More checkers", "International, Russian and others", () => "/help topic:variants"],
  ["Chinese checkers", "Against the bot, on the star", () => "/chinese-checkers"],
  ["The sphere", "Chinese checkers on a ball", () => "/chinese-checkers board:sphere"],
  ["Two players, one screen", "Checkers, taking turns here", () => "/checkers opponent:me"],
  ["Challenge a seat", "Then switch seats to accept", () => `/checkers opponent:${seatLabel(seat === 0 ? 1 : 0)}`],
  ["Today's puzzle", "Find the winning move", () => "/puzzle"],
  ["Watch the bots", "Six of them on the star", () => "/watch game:chinese-checkers players:6"],
  ["A tournament", "For the seats, with a thread a game", () => "/tournament"],
  ["Learn to play", "The rules and the commands", () => "/help"],
];

/** @returns {HTMLButtonElement[]} */
export function starters() {
  return STARTERS.map(([title, detail, line]) => {
    const button = make("button", { type: "button" }, make("span", {}, title), make("small", {}, detail));
    button.onclick = () => {
      closeSheet();
      expectAnswer();
      attempt(button, () => api.type(seat, line()));
    };
    return button;
  });
}

export function openStarters() {
  const more = make("p", { className: "faint" }, "For levels, clocks and other boards, tap / and choose a game.");
  openSheet("Start something", [make("div", { className: "starters" }, ...starters()), more]);
}
