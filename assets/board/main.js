// The touch board. It signs in with the token after the `#`, and shows either that game or study, or the reason
// why it cannot.

/** @import { Hello, ToPage } from "./protocol.js" */
import { Connection } from "./connection.js";
import { byId, setText } from "./dom.js";
import { icon } from "./icons.js";
import { Table } from "./table.js";
import { learn, say } from "./words.js";

/** @type {Connection | undefined} */
let connection;
/** @type {Table | null} */
let table = null;
/** @type {Hello | null} One whose first `State` has yet to come. */
let greeting = null;
/** What the server said as it turned the page away for now. */
let excuse = "";
/** The one thing that can be said before the server has sent its words. */
const CONNECTING = byId("reason").textContent ?? "";

function start() {
  connection?.close();
  table?.close();
  table = null;
  connection = new Connection(location.hash.slice(1), heard, lost);
}

/**
 * Goes on to another link. The history gets no new entry, since the playground's Back must still close the board.
 * @param {string} token
 * @param {string | null} game The token of the game to come back to.
 */
function moveTo(token, game) {
  history.replaceState(game, "", `#${token}`);
  start();
}

/** @param {string} reason */
function showInstead(reason) {
  table?.close();
  table = null;
  document.title = "kingme";
  byId("table").hidden = true;
  byId("curtain").hidden = false;
  setText(byId("reason"), reason);
}

/** @param {ToPage} message */
function heard(message) {
  if ("language" in message && message.language !== document.documentElement.lang) {
    document.documentElement.lang = message.language;
    // Its labels were written once, in the language that the person had then.
    if (message.type === "hello") showInstead("");
  }
  switch (message.type) {
    case "hello":
      greeting = message;
      excuse = "";
      learn(message.words);
      byId("leave").hidden = !history.state;
      byId("leave").replaceChildren(...icon("back"), say("back-to-game"));
      break;
    case "state":
      if (greeting && connection && table?.id !== greeting.game) {
        table?.close();
        byId("curtain").hidden = true;
        byId("table").hidden = false;
        table = new Table(greeting, message, connection);
      } else {
        table?.update(message, greeting !== null);
      }
      greeting = null;
      break;
    case "reply":
      if (message.opens) moveTo(message.opens, location.hash.slice(1));
      else table?.answer(message);
      break;
    case "moved":
      moveTo(message.token, null);
      break;
    case "busy":
      excuse = message.text;
      break;
    case "ended":
      showInstead(message.text);
      break;
  }
}

function lost() {
  const text = excuse || say("reconnecting") || CONNECTING;
  if (table) table.interrupt(text);
  else showInstead(text);
}

byId("leave").addEventListener("click", () => history.state && moveTo(history.state, null));
addEventListener("hashchange", () => {
  showInstead(CONNECTING);
  start();
});
start();
