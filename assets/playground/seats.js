// Who this tab is playing as.

import * as api from "./api.js";
import { unseen } from "./channels.js";
import { byId, make, openSheet } from "./dom.js";
import { say } from "./words.js";

/** @type {api.Seat[]} */
export let seats = [];
/** The index of this tab's seat. Each tab keeps its own, so two can sit side by side. */
export let seat = Number(sessionStorage.getItem("seat"));

const MOST_SEATS = 64;
let drawn = "";

/**
 * @param {api.Seat[]} latest
 * @param {() => void} onSwitch
 */
export function showSeats(latest, onSwitch) {
  seats = latest;
  if (!seats[seat]) {
    seat = 0;
    onSwitch();
  }
  const pings = seats.map((_, index) => unseen(index).pings);
  // Replacing a button between its press and its release would lose the tap.
  const state = JSON.stringify([seats, seat, pings]);
  if (state === drawn) return;
  drawn = state;

  const list = byId("seats");
  const hadFocus = list.contains(document.activeElement);
  const buttons = seats.map(({ name, moderator, champion }, index) =>
    make(
      "button",
      {
        type: "button",
        title: say("play-as", { name }),
        ariaLabel: [name, moderator && say("moderator"), champion && say("champion"), pings[index] && say("pinged")].filter(Boolean).join(", "),
        ariaPressed: String(index === seat),
        onclick() {
          seat = index;
          sessionStorage.setItem("seat", String(seat));
          onSwitch();
        },
      },
      make("span", { className: "avatar" }, String(index + 1)),
      make("span", { className: "name" }, name),
      moderator && make("small", {}, say("moderator")),
      champion && make("span", {}, "🏆"),
      pings[index] > 0 && make("span", { className: "badge" }, String(pings[index])),
    ),
  );
  const isFirst = list.childElementCount === 0;
  list.replaceChildren(...buttons);
  if (hadFocus) buttons[seat].focus({ preventScroll: true });
  if (isFirst) buttons[seat].scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("add-seats").hidden = seats.length >= MOST_SEATS;
}

/**
 * What the server calls a seat, whatever it has been renamed to.
 * @param {number} index
 */
export function seatLabel(index) {
  return say("seat", { number: index + 1 });
}

/** @returns {api.Choice[]} Everyone else, as mentions. */
export function otherSeats() {
  return seats.map(({ name }, index) => ({ label: name, value: `@${seatLabel(index)}` })).filter((_, index) => index !== seat);
}

export function openAddSeats() {
  const room = MOST_SEATS - seats.length;
  const input = make("input", { type: "number", required: true, min: "1", max: String(room), value: String(Math.min(4, room)) });
  const about = make("p", { className: "faint" }, say("add-seats-about", { count: seats.length, most: MOST_SEATS }));
  openSheet(say("add-seats"), [about, make("label", {}, say("how-many"), input)], { label: say("add"), submit: () => api.addSeats(Number(input.value)) });
  input.select();
}

export function openRename() {
  const input = make("input", { value: seats[seat].name, placeholder: seatLabel(seat), maxLength: 32, ariaLabel: say("name") });
  openSheet(say("rename-seat", { number: seat + 1 }), [input], { label: say("rename"), submit: () => api.rename(seat, input.value) });
  input.select();
}
