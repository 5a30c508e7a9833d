// The engine's best lines, or the book's moves. Pointing at one shows its arrow, and a tap plays its first move.

/** @import { Proposal } from "./protocol.js" */
/** @import { Inquiry } from "./inquiry.js" */
import { byId, make } from "./dom.js";
import { samePath } from "./position.js";
import { say } from "./words.js";

export class Proposals {
  #list = byId("proposals");
  /** @type {Proposal[] | null} */
  #listed = null;
  #inquiry;
  #changed;

  /**
   * @param {Inquiry} inquiry
   * @param {() => void} changed
   */
  constructor(inquiry, changed) {
    this.#inquiry = inquiry;
    this.#changed = changed;
    this.#list.ariaLabel = say("best-lines");
  }

  update() {
    const { study, isMyTurn } = this.#inquiry;
    this.#list.classList.toggle("stale", !isMyTurn);
    if (study.proposals === this.#listed) return;
    this.#listed = study.proposals;
    // The rows stay, so that the keyboard keeps its place. While the engine thinks they are only emptied.
    const count = study.unfinished ? this.#list.childElementCount : study.proposals.length;
    while (this.#list.childElementCount > count) this.#list.lastElementChild?.remove();
    while (this.#list.childElementCount < count) this.#list.append(this.#row(this.#list.childElementCount));
    [...this.#list.children].forEach((row, index) => {
      const { worth = "", text = "" } = study.proposals[index] ?? {};
      row.replaceChildren(make("b", "", worth), " ", make("span", "", text));
    });
  }

  /** @param {number} index */
  #row(index) {
    const inquiry = this.#inquiry;
    const row = make("button", "");
    const move = () => {
      const proposal = inquiry.study.proposals[index];
      return proposal && inquiry.options.find((option) => samePath(option, proposal));
    };
    /** @param {boolean} isOn */
    const consider = (isOn) => {
      if (inquiry.isMyTurn) inquiry.hint = (isOn && move()) || inquiry.study.arrow;
      this.#changed();
    };
    row.addEventListener("click", () => {
      const chosen = move();
      if (chosen) inquiry.choose(chosen, "tapped");
      this.#changed();
    });
    for (const type of ["pointerenter", "focus"]) row.addEventListener(type, () => consider(true));
    for (const type of ["pointerleave", "blur"]) row.addEventListener(type, () => consider(false));
    return row;
  }
}
