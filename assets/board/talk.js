// What the page says under the board, and the answers that it offers. One question is asked at a time.

/** @import { Button, Move } from "./protocol.js" */
/** @import { Choice } from "./buttons.js" */
/** @import { Match } from "./match.js" */
import { Buttons } from "./buttons.js";
import { byId, make, setText } from "./dom.js";
import { WAY_COLOURS } from "./painter.js";
import { endOf, startOf } from "./position.js";
import { say } from "./words.js";

/** How many of the things said to a screen reader are kept for it to look back at. */
const SPOKEN = 12;

/**
 * @typedef {object} Listener
 * @property {(button: Button) => void} press
 * @property {(way: Move | null) => void} consider
 * @property {() => void} changed
 */

export class Talk {
  /** Why the server cannot be reached. */
  trouble = "";
  /** Stands until the position changes or the person does something else. */
  notice = "";
  /** @type {{text: string, buttons: Button[]} | null} A question from the server, such as whether to resign. */
  question = null;
  #answers = new Buttons(byId("answers"));
  #actions = new Buttons(byId("actions"));
  /** @type {string[]} */
  #said = [];
  #match;
  #listener;

  /**
   * @param {Match} match
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(match, listener, signal) {
    this.#match = match;
    this.#listener = listener;
    signal.addEventListener("abort", () => {
      for (const id of ["answers", "actions", "spoken", "status", "notes"]) byId(id).replaceChildren();
    });
  }

  /** @param {string} text For screen readers only. */
  speak(text) {
    const log = byId("spoken");
    log.append(make("p", "", text));
    if (log.childElementCount > SPOKEN) log.firstElementChild?.remove();
  }

  update() {
    const { game, you, isMyTurn } = this.#match;
    const buttons = [...(you?.buttons ?? []), ...game.buttons];
    const offered = buttons.filter(({ kind }) => kind === "yes" || kind === "no");
    const asked = this.#asked(offered.length > 0);
    const status = this.trouble || asked?.text || (this.#match.pending ? null : you?.status) || game.status;
    const notes = asked ? [] : [this.notice || this.#advice(), ...game.notes].filter(Boolean);
    setText(byId("status"), status);
    setText(byId("notes"), notes.join("\n"));
    byId("talk").className = this.trouble ? "trouble" : game.over ? "over" : isMyTurn && !asked ? "yours" : "";
    this.#answers.show(asked?.choices ?? offered.map((button) => this.#choice(button)));
    this.#actions.show(buttons.filter((button) => !offered.includes(button)).map((button) => this.#choice(button)));

    const saying = [status, ...notes];
    for (const text of saying) if (!this.#said.includes(text)) this.speak(text);
    this.#said = saying;
  }

  /**
   * @param {boolean} hasOffer Whether an offer waits for this person's answer.
   * @returns {{text: string, choices: Choice[]} | null}
   */
  #asked(hasOffer) {
    const match = this.#match;
    /** @type {(act: () => void) => () => void} */
    const then = (act) => () => {
      act();
      this.#listener.consider(null);
      this.#listener.changed();
    };
    /** @type {(act: () => void) => Choice} */
    const cancel = (act) => ({ label: say("cancel"), kind: "no", press: then(act) });
    if (match.ways.length) {
      /** @type {Choice[]} */
      const ways = match.ways.map((way, index) => ({
        label: way.name ?? way.path.map((place) => match.hello.board.names[place]).join("-"),
        kind: "way",
        colour: WAY_COLOURS[index % WAY_COLOURS.length],
        press: then(() => match.choose(way, "tapped")),
        consider: (isOn) => this.#listener.consider(isOn ? way : null),
      }));
      const text = say(ways.length > WAY_COLOURS.length ? "many-ways" : "which-way");
      return { text, choices: [...ways, cancel(() => match.cancel())] };
    }
    if (this.question) {
      const choices = this.question.buttons.map((button) => this.#choice(button));
      return { text: this.question.text, choices: [...choices, cancel(() => (this.question = null))] };
    }
    if (match.viewing !== null && !match.game.over && !hasOffer) {
      const back = { label: say("back-to-game"), kind: "other", press: then(() => match.view(Infinity)) };
      return { text: say("looking-back"), choices: [back] };
    }
    return null;
  }

  #advice() {
    const { queued, hello, played, game } = this.#match;
    const { names, shape } = hello.board;
    if (queued) return say("queued", { from: names[startOf(queued)], to: names[endOf(queued)] });
    return shape === "solid" && played.length < hello.sides.length && !game.notes.length ? say("turn-help") : "";
  }

  /**
   * @param {Button} button
   * @returns {Choice}
   */
  #choice(button) {
    const { label, kind, disabled } = button;
    return { label, kind, disabled: disabled || Boolean(this.trouble), press: () => this.#listener.press(button) };
  }
}
