// Who this tab is playing as.

import * as api from "./api.js";
import { byId, make, openSheet } from "./dom.js";

/** @type {api.Seat[]} */
export let seats = [];
/** The index of this tab's seat. Each tab keeps its own, so two can sit side by side. */
export let seat = Number(sessionStorage.getItem("seat"));

/** @type {number[]} For each seat, the newest message that it has been shown. */
const seen = [];
let drawn = "";

/**
 * @param {api.Seat[]} latest
 * @param {api.Message[]} messages
 * @param {() => void} onSwitch
 */
export function showSeats(latest, messages, onSwitch) {
  seats = latest;
  seen[seat] = messages.at(-1)?.id ?? 0;
  const pings = seats.map(
    (_, index) => messages.filter(({ id, pinged }) => id > (seen[index] ?? 0) && pinged.includes(index)).length,
  );
  // Replacing a button between its press and its release would lose the tap.
  const state = JSON.stringify([seats, seat, pings]);
  if (state === drawn) return;
  drawn = state;

  const list = byId("seats");
  const hadFocus = list.contains(document.activeElement);
  const buttons = seats.map(({ name, moderator }, index) =>
    make(
      "button",
      {
        type: "button",
        title: `Play as ${name}`,
        ariaLabel: [name, moderator && "moderator", pings[index] && "pinged"].filter(Boolean).join(", "),
        ariaPressed: String(index === seat),
        onclick() {
          seat = index;
          sessionStorage.setItem("seat", String(seat));
          onSwitch();
        },
      },
      make("span", { className: "avatar" }, String(index + 1)),
      make("span", { className: "name" }, name),
      moderator && make("small", {}, "moderator"),
      pings[index] > 0 && make("span", { className: "badge" }, String(pings[index])),
    ),
  );
  list.replaceChildren(...buttons);
  if (hadFocus) buttons[seat].focus();
}

/**
 * What the server calls a seat, whatever it has been renamed to.
 * @param {number} index
 */
export function seatLabel(index) {
  return `Seat ${index + 1}`;
}

/** @returns {api.Choice[]} Everyone else, as mentions. */
export function otherSeats() {
  return seats.map(({ name }, index) => ({ label: name, value: `@${seatLabel(index)}` })).filter((_, index) => index !== seat);
}

export function openRename() {
  const input = make("input", { value: seats[seat].name, placeholder: seatLabel(seat), maxLength: 32, ariaLabel: "Name" });
  openSheet(`Rename seat ${seat + 1}`, [input], { label: "Rename", submit: () => api.rename(seat, input.value) });
  input.select();
}
