// One game or study on the page: it joins the match to the board, the panels and the connection.

/** @import { Button, FromPage, Hello, Move, Reply, State } from "./protocol.js" */
/** @import { Outlet } from "./match.js" */
/** @import { Connection } from "./connection.js" */
import { byId, setText } from "./dom.js";
import { History } from "./history.js";
import { icon } from "./icons.js";
import { Inquiry } from "./inquiry.js";
import { Match } from "./match.js";
import { Players } from "./players.js";
import { endOf, placesOf, startOf } from "./position.js";
import { isSoundOn, sound, toggleSound } from "./sound.js";
import { Stage } from "./stage.js";
import { StudyPanels } from "./study.js";
import { Talk } from "./talk.js";
import { say } from "./words.js";

const KEY_ZOOM = 1.25;
/** A held key steps faster than a socket may send, so only the newest step in this time is asked for. */
const STEP_MS = 90;

export class Table {
  #closing = new AbortController();
  /** The number of the last thing sent, and of the last move. */
  #sent = 0;
  #moveSent = 0;
  #isFlipped = false;
  /** The place that was picked when the notice was given. @type {number | null} */
  #noticedAt = null;
  /** The step that waits to be sent. @type {FromPage | null} */
  #step = null;
  #stepTimer = 0;
  #connection;
  #match;
  #stage;
  #players;
  #history;
  #talk;
  #panels;

  /**
   * @param {Hello} hello
   * @param {State} state
   * @param {Connection} connection
   */
  constructor(hello, state, connection) {
    const { signal } = this.#closing;
    const changed = () => this.#show();
    this.id = hello.game;
    this.#connection = connection;
    /** @type {Outlet} */
    const outlet = {
      send: (move, counter) => this.#sendMove(move, counter),
      step: (ply) => this.#askForStep(ply),
      animate: (before, move, manner) => this.#stage.animate(before, move, manner),
      settle: () => this.#stage.settle(),
      tell: (text) => this.#tell(text),
      speak: (text) => this.#talk.speak(text),
    };
    this.#match = state.study ? new Inquiry(hello, state, outlet) : new Match(hello, state, outlet);
    this.#panels = this.#match instanceof Inquiry ? new StudyPanels(this.#match, changed, signal) : null;
    this.#stage = new Stage(this.#match, hello.mine[0] ?? 0, changed, signal);
    this.#players = new Players(this.#match, () => connection.now(), signal);
    this.#history = new History(this.#match, changed, signal);
    /** @param {Move | null} way */
    const consider = (way) => {
      this.#stage.hand.considering = way;
      this.#stage.redraw();
    };
    this.#talk = new Talk(this.#match, { press: (button) => this.#press(button), consider, changed }, signal);

    setText(byId("title"), hello.title);
    setText(byId("keys"), say("keys"));
    byId("stage").ariaLabel = say("board");
    byId("flip").replaceChildren(...icon("flip"), say("flip"));
    byId("flip").addEventListener("click", () => this.#flip(), { signal });
    byId("sound").addEventListener("click", () => (toggleSound(), showSound()), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    showSound();
    this.#show();
    this.#stage.resize();
  }

  close() {
    clearTimeout(this.#stepTimer);
    this.#closing.abort();
  }

  /**
   * @param {State} state
   * @param {boolean} isFirst Whether it is the first on a new socket.
   */
  update(state, isFirst) {
    const match = this.#match;
    const { game, pending } = match;
    const hasEnded = state.game.over && !game.over;
    if (state.game.counter !== game.counter || hasEnded) this.#talk.notice = "";
    // A question must not hide a new offer, and only the one about resigning outlasts the notes that it was asked under.
    const isStale = state.game.notes.join() !== game.notes.join() && this.#talk.question?.buttons[0].kind !== "danger";
    if (state.game.over || isStale || offerIn(state.you) !== offerIn(match.you)) this.#talk.question = null;
    this.#talk.trouble = "";
    if (isFirst && match instanceof Inquiry) match.awaited = 0;
    match.update(state);
    if (state.study?.graph && match.hint) this.#stage.view.reveal([startOf(match.hint), endOf(match.hint)], match.hint.path);
    // If it had arrived, the position would have changed.
    if (isFirst && pending && pending === match.pending) this.#sendMove(pending.move, state.game.counter);
    if (hasEnded) sound("end");
    this.#show();
  }

  /** @param {Reply} reply */
  answer({ n, ok, text = "", buttons, hint }) {
    const match = this.#match;
    if (!ok && n === (match instanceof Inquiry ? match.awaited : this.#moveSent)) match.refuse();
    if (hint?.counter === match.game.counter) {
      match.view(Infinity);
      match.hint = hint.move;
      this.#stage.view.reveal([startOf(hint.move), endOf(hint.move)], hint.move.path);
    }
    if (buttons?.length) this.#talk.question = { text, buttons };
    else if (text) this.#tell(text);
    this.#show();
  }

  /** @param {string} text Why the server cannot be reached. */
  interrupt(text) {
    this.#talk.trouble = text;
    this.#show();
  }

  /** @param {string} text */
  #tell(text) {
    this.#talk.notice = text;
    this.#noticedAt = this.#match.picked;
  }

  /**
   * @param {Move} move
   * @param {number} counter
   */
  #sendMove({ path }, counter) {
    this.#talk.notice = "";
    this.#talk.question = null;
    this.#moveSent = this.#number();
    this.#connection.send({ type: "move", n: this.#moveSent, counter, path });
  }

  /** The number for a new request. */
  #number() {
    this.#sent++;
    if (this.#match instanceof Inquiry) this.#match.awaited = this.#sent;
    return this.#sent;
  }

  /** @param {number} ply */
  #askForStep(ply) {
    this.#talk.notice = "";
    this.#step = { type: "step", n: this.#number(), ply };
    if (!this.#stepTimer) this.#sendStep();
  }

  #sendStep() {
    clearTimeout(this.#stepTimer);
    this.#stepTimer = this.#step ? setTimeout(() => this.#sendStep(), STEP_MS) : 0;
    if (this.#step) this.#connection.send(this.#step);
    this.#step = null;
  }

  /** @param {Button} button */
  #press({ id }) {
    this.#talk.notice = "";
    this.#talk.question = null;
    this.#match.ways = [];
    this.#sendStep();
    this.#connection.send({ type: "press", n: this.#number(), id });
    this.#show();
  }

  #flip() {
    const { hello, pieces } = this.#match;
    this.#isFlipped = !this.#isFlipped;
    const seats = hello.sides.length;
    const seat = ((hello.mine[0] ?? 0) + (this.#isFlipped ? Math.floor(seats / 2) : 0)) % seats;
    this.#stage.view.flip(placesOf(pieces, seat));
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #key({ key, altKey, ctrlKey, metaKey }) {
    if (altKey || ctrlKey || metaKey) return;
    const { lens } = this.#stage.view;
    if (key === "f") return this.#flip();
    if (key === "+" || key === "=" || key === "-") {
      lens.zoomBy(key === "-" ? 1 / KEY_ZOOM : KEY_ZOOM, lens.width / 2, lens.height / 2);
    } else if (key === "Escape") {
      this.#match.cancel();
      this.#talk.question = null;
    } else {
      return;
    }
    this.#show();
  }

  #show() {
    const { hello, game, you, picked } = this.#match;
    const own = hello.mine[0] ?? 0;
    if (picked !== this.#noticedAt) this.#tell("");
    document.title = `${you?.status ?? game.status} · ${hello.title}`;
    setText(byId("terms"), game.terms);
    const bottom = this.#isFlipped && hello.sides.length === 2 ? 1 - own : own;
    this.#players.update(bottom);
    this.#panels?.update(bottom);
    this.#talk.update();
    this.#history.update();
    this.#stage.update();
  }
}

/** @param {State["you"]} you */
function offerIn(you) {
  return you?.buttons.find(({ kind }) => kind === "yes")?.id;
}

function showSound() {
  byId("sound").replaceChildren(...icon(isSoundOn() ? "loud" : "quiet"), say("sound"));
  byId("sound").ariaPressed = String(isSoundOn());
}
