// The messages.

import * as api from "./api.js";
import { channel, threadCard } from "./channels.js";
import { attempt, byId, make, notify } from "./dom.js";
import { link, markdown } from "./markdown.js";
import { expectAnswer, keepPlace, scrollToNewest } from "./scroll.js";
import { seat, seats } from "./seats.js";
import { guardTaps } from "./taps.js";
import { openTouch } from "./touch.js";
import { say } from "./words.js";

export { expectAnswer };

const feed = byId("feed");
/** @type {Map<number, {article: HTMLElement, drawn: string}>} */
const shown = new Map();
/** @type {WeakMap<api.Message, HTMLImageElement>} */
const pictures = new WeakMap();
let shownChannel = channel;
/** The first live board says once that it can be tapped. */
let hasInvited = false;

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
  if (shownChannel !== channel) draw([]);
  shownChannel = channel;
  guardTaps(() => keepPlace(() => draw(messages)));
}

/** @param {api.Message[]} messages */
function draw(messages) {
  const kept = new Set(messages.map(({ id }) => id));
  for (const [id, { article }] of shown) {
    if (kept.has(id)) continue;
    article.remove();
    shown.delete(id);
  }

  const context = JSON.stringify([seat, seats]);
  let next = feed.firstElementChild;
  for (const message of messages) {
    const entry = shown.get(message.id) ?? { article: make("article", { id: `${message.id}`, tabIndex: -1 }), drawn: "" };
    shown.set(message.id, entry);
    if (entry.article === next) next = next.nextElementSibling;
    else feed.insertBefore(entry.article, next);
    const thread = threadCard(message.id);
    const state = message.revision + context + thread?.textContent;
    if (entry.drawn !== state) fill(entry.article, message, thread);
    entry.drawn = state;
  }
}

/**
 * @param {HTMLElement} article
 * @param {api.Message} message
 * @param {HTMLElement} [thread]
 */
function fill(article, message, thread) {
  const { content, asked } = message;
  const hadFocus = article.contains(document.activeElement);
  const focusedLabel = document.activeElement?.textContent;
  // The buttons keep the room that they have once needed, so that the board stays still between taps.
  const room = article.querySelector(".rows")?.clientHeight ?? 0;
  const rows = content && content.rows.length > 0 && buttonRows(message.id, content.rows);
  if (rows && (message.game || content.rows.length > 1)) rows.style.setProperty("--room", `${room}px`);
  const text = make("div", { className: "text" }, ...markdown(content?.text ?? `-# ${say("thinking")}`));
  if (message.game && article.dataset.game) text.style.minHeight = `${article.querySelector(".text").clientHeight}px`;

  const clock = new Date(message.id / 1000).toLocaleTimeString([], { timeStyle: "short" });
  const cause = asked && make("span", {}, " · ", make("bdi", {}, seats[asked.seat].name), ` ${say("used", { command: asked.command })}`);
  const parts = [
    make("p", { className: "byline faint" }, make("b", {}, "kingme"), ` ${clock}`, cause),
    text,
    content?.embed && make("div", { className: "text embed" }, ...markdown(content.embed)),
    content?.file && attachment(message, content.file),
    rows,
    content && enrolAll(message.id, content.rows.flat().find(({ enrols }) => enrols)),
    thread,
    message.private && privateNote(message.id),
  ];
  article.replaceChildren(...parts.filter((part) => part instanceof Node));
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pinged.includes(seat));
  const asker = asked ? (asked.seat === seat ? "me" : "other") : "";
  Object.assign(article.dataset, { revision: message.revision, game: message.game, asker });
  article.toggleAttribute("data-waiting", !content);
  if (!message.game) delete article.dataset.game;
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
  if (!file.isPicture) return make("a", { className: "download", href, download: file.name }, say("download", { file: file.name }));
  if (!message.game && !message.study) return make("a", { className: "picture", href, target: "_blank", title: say("full-size") }, pictures.get(message));
  const invitation = !hasInvited && make("span", { className: "invitation", ariaHidden: "true" }, say("tap-the-board"));
  hasInvited = true;
  const onclick = (event) => {
    event.preventDefault();
    if (invitation) invitation.remove();
    openTouch((which) => api.open(seat, which), message.study ? { study: message.id } : { game: message.game });
  };
  return make("a", { className: "picture", href, title: say("open-touch"), onclick }, pictures.get(message), invitation);
}

/**
 * Saves switching to each seat in turn to fill a tournament.
 * @param {number} id
 * @param {api.Button} [join]
 */
function enrolAll(id, join) {
  if (!join) return undefined;
  const button = make("button", { type: "button", className: "quiet" }, say("join-all", { count: seats.length }));
  button.onclick = () =>
    attempt(button, async () => {
      for (const index of seats.keys()) await api.press(index, id, join.id);
    });
  return make("p", { className: "faint" }, `${say("only-here")} · `, button);
}

/**
 * @param {number} id
 * @param {api.Button[][]} rows
 */
function buttonRows(id, rows) {
  /** @param {api.Button} button */
  const build = ({ id: action, label, style, disabled }) => {
    if (style === "link") return Object.assign(link(action, [label]), { className: "link" });
    const element = make("button", { type: "button", className: style, value: action, disabled }, ...wholeWords(label));
    element.onclick = () => {
      expectAnswer(shown.get(id)?.article);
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

/**
 * A browser would break `11-15` at its dash.
 * @param {string} label
 */
function wholeWords(label) {
  return label.split(/( )/).map((word) => (word === " " ? word : make("span", { className: "word" }, word)));
}

/** @param {number} id */
function privateNote(id) {
  const dismiss = make("button", { type: "button", className: "quiet" }, say("dismiss"));
  dismiss.onclick = () => attempt(dismiss, () => api.dismiss(seat, id));
  return make("p", { className: "faint" }, `${say("only-you")} · `, dismiss);
}

/** @param {number} [id] A message; without one, the newest. */
export function seek(id) {
  if (!id) return scrollToNewest();
  const article = shown.get(id)?.article;
  if (!article) return threadCard(id) ? undefined : notify(say("message-gone"));
  article.scrollIntoView({ block: "nearest" });
  article.focus({ preventScroll: true });
  article.classList.add("sought");
  article.onanimationend = () => article.classList.remove("sought");
}
