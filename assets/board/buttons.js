// A row of buttons that changes with the game. A button that stays keeps its element, and so a press that is under way.

import { make, setChildren } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} kind Its class, and the name of its icon.
 * @property {() => void} press
 * @property {boolean} [disabled]
 * @property {string} [colour]
 * @property {(isOn: boolean) => void} [consider] Called as the mouse or the focus comes and goes.
 */

/** A second press this soon is a finger bouncing. */
const BOUNCE_MS = 300;

export class Buttons {
  /** @type {Map<string, {element: HTMLButtonElement, choice: Choice}>} */
  #shown = new Map();
  #row;

  /** @param {HTMLElement} row */
  constructor(row) {
    this.#row = row;
  }

  /** @param {Choice[]} choices */
  show(choices) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const choice of choices) {
      const key = `${choice.kind} ${choice.label}`;
      const button = before.get(key) ?? made(choice);
      button.choice = choice;
      button.element.disabled = Boolean(choice.disabled);
      this.#shown.set(key, button);
    }
    setChildren(this.#row, [...this.#shown.values()].map(({ element }) => element));
  }
}

/** @param {Choice} choice */
function made(choice) {
  const element = make("button", choice.kind, ...icon(choice.kind), choice.label);
  const button = { element, choice };
  if (choice.colour) element.style.setProperty("--way", choice.colour);
  let pressedAt = -Infinity;
  element.addEventListener("click", ({ timeStamp }) => {
    if (timeStamp - pressedAt < BOUNCE_MS) return;
    pressedAt = timeStamp;
    button.choice.press();
  });
  for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => button.choice.consider?.(true));
  for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => button.choice.consider?.(false));
  return button;
}
