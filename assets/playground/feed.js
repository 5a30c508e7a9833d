// The messages, and where the page is scrolled to.

import * as api from "./api.js";
import { attempt, byId, make, notify } from "./dom.js";
import { markdown } from "./markdown.js";
import { seat, seats } from "./seats.js";

/** How near the bottom counts as being at it, in pixels. */
const NEAR = 60;
/** How long after the player's own act a new message is taken for its answer. */
const ANSWER_MS = 5000;

const feed = byId("feed");
const scroller = byId("scroller");
/** @type {Map<number, {article: HTMLElement, drawn: string}>} */
const shown = new Map();
/** @type {WeakMap<api.Message, HTMLImageElement>} */
const pictures = new WeakMap();
let actedAt = -Infinity;

/** Brings the next new message into view, wherever the page is scrolled to. */
export function expectAnswer() {
  actedAt = performance.now();
}

/**
 * Fetches the messages' pictures, so that a board changes at one stroke and nothing shifts.
 * @param {api.Message[]} messages
 */
export async function preload(messages) {
  const loading = messages.map((message) => {
    const file = message.content?.file;
    if (!file?.isPicture) return undefined;
    const picture = make("img", { src: api.fileUrl(seat, message), alt: file.alt ?? "" });
    pictures.set(message, picture);
    return new Promise((settle) => (picture.onload = picture.onerror = settle));
  });
  await Promise.all(loading);
}

/** @param {api.Message[]} messages All that this seat can see, oldest first. */
export function showMessages(messages) {
  const following = isAtBottom();
  const newest = Math.max(0, ...shown.keys());
  const kept = new Set(messages.map(({ id }) => id));
  for (const [id, { article }] of shown) {
    if (kept.has(id)) continue;
    article.remove();
    shown.delete(id);
  }

  const context = JSON.stringify([seat, seats]);
  let next = feed.firstElementChild;
  let lastChanged = false;
  for (const message of messages) {
    const entry = shown.get(message.id) ?? { article: make("article", { id: `${message.id}`, tabIndex: -1 }), drawn: "" };
    shown.set(message.id, entry);
    if (entry.article === next) next = next.nextElementSibling;
    else feed.insertBefore(entry.article, next);
    lastChanged = entry.drawn !== message.revision + context;
    if (lastChanged) fill(entry.article, message);
    entry.drawn = message.revision + context;
  }

  const arrived = (messages.at(-1)?.id ?? 0) > newest;
  if (arrived && (following || !newest || performance.now() - actedAt < ANSWER_MS)) {
    actedAt = -Infinity;
    scrollToNewest();
  } else if (following && lastChanged) {
    scrollToNewest();
  } else if (following && messages.length > 0) {
    scroller.scrollTop = scroller.scrollHeight;
  } else if (arrived) {
    byId("jump").hidden = false;
  }
}

function isAtBottom() {
  return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR;
}

/** Of a message taller than the screen, a board and its buttons are shown, but a lesson or a list from its start. */
function scrollToNewest() {
  const last = feed.lastElementChild;
  const isBoard = last?.querySelector(".picture") && !last.querySelector("h3");
  const isReading = last && !isBoard && last.clientHeight > scroller.clientHeight;
  last?.scrollIntoView({ block: isReading ? "start" : "end" });
  byId("jump").hidden = true;
}

/**
 * @param {HTMLElement} article
 * @param {api.Message} message
 */
function fill(article, message) {
  const { content, asked } = message;
  const hadFocus = article.contains(document.activeElement);
  const focusedLabel = document.activeElement?.textContent;
  // The buttons keep the room that they have once needed, so that the board stays still between taps.
  const room = article.querySelector(".rows")?.clientHeight ?? 0;
  const rows = content && content.rows.length > 0 && buttonRows(message.id, content.rows);
  if (rows && content.rows.length > 1) rows.style.minHeight = `${room}px`;

  const clock = new Date(message.id / 1000).toLocaleTimeString([], { timeStyle: "short" });
  const cause = asked && make("span", {}, " · ", make("bdi", {}, seats[asked.seat].name), ` used ${asked.command}`);
  const parts = [
    make("p", { className: "byline faint" }, make("b", {}, "kingme"), ` ${clock}`, cause),
    make("div", { className: "text" }, ...markdown(content?.text ?? "-# kingme is thinking…")),
    content?.file && attachment(message, content.file),
    rows,
    message.private && privateNote(message.id),
  ];
  article.replaceChildren(...parts.filter((part) => part instanceof Node));
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pinged.includes(seat));
  if (hadFocus) {
    const same = [...article.querySelectorAll("button")].find((button) => button.textContent === focusedLabel && !button.disabled);
    (same ?? article).focus({ preventScroll: true });
  }
}

/**
 * @param {api.Message} message
 * @param {api.Attachment} file
 */
function attachment(message, file) {
  const href = api.fileUrl(seat, message);
  if (!file.isPicture) return make("a", { className: "download", href, download: file.name }, `Download ${file.name}`);
  return make("a", { className: "picture", href, target: "_blank", title: "Open at full size" }, pictures.get(message));
}

/**
 * @param {number} id
 * @param {api.Button[][]} rows
 */
function buttonRows(id, rows) {
  /** @param {api.Button} button */
  const build = ({ id: action, label, style, disabled }) => {
    const element = make("button", { type: "button", className: style, disabled }, label);
    element.onclick = () => {
      expectAnswer();
      attempt(element, () => api.press(seat, id, action));
    };
    return element;
  };
  const built = rows.map((row) => {
    const holes = row.every(({ label }) => /^[a-z]\d+$/.test(label));
    return make("div", { className: holes ? "row holes" : "row" }, ...row.map(build));
  });
  return make("div", { className: "rows" }, ...built);
}

/** @param {number} id */
function privateNote(id) {
  const dismiss = make("button", { type: "button", className: "quiet" }, "Dismiss");
  dismiss.onclick = () => attempt(dismiss, () => api.dismiss(seat, id));
  return make("p", { className: "faint" }, "Only you can see this · ", dismiss);
}

/** @param {MouseEvent} event */
function followMessageLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if (!link.hash) return scrollToNewest();
  const article = shown.get(Number(link.hash.slice(1)))?.article;
  if (!article) return notify("That message is gone. /board shows a running game again.");
  article.scrollIntoView({ block: "nearest" });
  article.focus({ preventScroll: true });
  article.classList.add("sought");
  article.onanimationend = () => article.classList.remove("sought");
}

feed.onclick = followMessageLink;
byId("jump").onclick = scrollToNewest;
scroller.onscroll = () => {
  if (isAtBottom()) byId("jump").hidden = true;
};

// When a phone's keyboard opens, what was at the bottom stays there.
let height = scroller.clientHeight;
new ResizeObserver(() => {
  if (shown.size > 0) scroller.scrollTop += Math.max(0, height - scroller.clientHeight);
  height = scroller.clientHeight;
}).observe(scroller);
