// The socket to kingme, which comes back by itself.
//
// States: *waiting* to try again (no socket); *opening* (a socket, not yet `ready`); *ready* from a `Hello`; *closed*
// for good. One timer serves them all: the next try, the next ping, or the moment at which a silent socket is given up.

/** @import { FromPage, ToPage } from "./protocol.js" */

const PING_MS = 10_000;
const SILENCE_MS = 8_000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 4_000;

export class Connection {
  ready = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #resumed = false;
  /** The server's time less this device's. */
  #lead = 0;
  #pinged = 0;
  #closing = new AbortController();
  #token;
  #heard;
  #lost;

  /**
   * @param {string} token
   * @param {(message: ToPage) => void} heard
   * @param {() => void} lost
   */
  constructor(token, heard, lost) {
    this.#token = token;
    this.#heard = heard;
    this.#lost = lost;
    const { signal } = this.#closing;
    addEventListener("online", () => this.#check(), { signal });
    const looked = () => {
      this.send({ type: "visible", visible: !document.hidden });
      if (!document.hidden) this.#check();
    };
    document.addEventListener("visibilitychange", looked, { signal });
    this.#open();
  }

  /** The server's time. */
  now() {
    return performance.now() + this.#lead;
  }

  /**
   * @param {FromPage} message
   * @returns {boolean} Whether it left.
   */
  send(message) {
    if (this.ready) this.#socket?.send(JSON.stringify(message));
    return this.ready;
  }

  close() {
    this.#closing.abort();
    this.#drop();
  }

  #open() {
    const address = new URL("board/socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    const signedInAs = !document.hidden;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "sign-in", token: this.#token, visible: signedInAs, resumed: this.#resumed }));
    };
    socket.onmessage = ({ data }) => {
      /** @type {ToPage} */
      const message = JSON.parse(data);
      this.#note(message);
      if (message.type === "hello" && signedInAs === document.hidden) {
        this.send({ type: "visible", visible: !document.hidden });
      }
      this.#heard(message);
    };
    socket.onclose = () => this.#retry();
    this.#after(SILENCE_MS, () => this.#retry());
  }

  /** @param {ToPage} message */
  #note(message) {
    this.#after(PING_MS, () => this.#check());
    if (message.type === "hello") {
      this.ready = this.#resumed = true;
      this.#failures = 0;
      this.#lead = message.now - performance.now();
    } else if (message.type === "pong") {
      this.#lead = message.now - (this.#pinged + performance.now()) / 2;
    } else if (message.type === "ended") {
      this.close();
    }
  }

  /** Finds out now whether the server can be reached. A phone that has slept may hold a dead socket. */
  #check() {
    if (!this.#socket) return this.#open();
    this.#pinged = performance.now();
    this.send({ type: "ping" });
    this.#after(SILENCE_MS, () => this.#retry());
  }

  #retry() {
    this.#drop();
    const wait = Math.min(FIRST_RETRY_MS * 1.5 ** this.#failures++, LONGEST_RETRY_MS);
    // After a restart, every page would otherwise come back at the same moment.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
    this.#lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.ready = false;
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
