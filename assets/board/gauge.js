// The evaluation bar: each side's share of it, in that side's colour, and the leader's lead.

/** @import { Hello, Seat, Study } from "./protocol.js" */
import { colourOf } from "./colours.js";
import { byId, make, setChildren, setText } from "./dom.js";
import { say } from "./words.js";

export class Gauge {
  #element = byId("gauge");
  #lead = make("b", "");
  #parts;

  /** @param {Hello} hello */
  constructor(hello) {
    this.#parts = hello.sides.map((_, seat) => {
      const part = make("i", "");
      part.style.background = colourOf(hello, seat);
      return part;
    });
    this.#element.className = "blank";
  }

  /**
   * @param {Study} study
   * @param {Seat} bottom Whose share comes first.
   */
  update({ gauge, unfinished }, bottom) {
    const [element, parts] = [this.#element, this.#parts];
    setChildren(element, [...parts.slice(bottom), ...parts.slice(0, bottom), this.#lead]);
    element.ariaLabel = [say("gauge"), gauge?.said].filter(Boolean).join(": ");
    element.ariaHidden = String(!gauge);
    if (gauge) {
      parts.forEach((part, seat) => (part.style.flexGrow = String(gauge.shares[seat])));
      element.className = gauge.shares[bottom] < 50 ? "behind" : "";
    } else {
      // It stays where it was while the engine thinks, so that it glides from move to move.
      element.classList.add(unfinished ? "stale" : "blank");
    }
    setText(this.#lead, gauge?.lead ?? "");
  }
}
