// The part of Discord's markdown that the bot writes (see src/view/message.rs).

import { channelName } from "./channels.js";
import { make } from "./dom.js";
import { seats } from "./seats.js";
import { say } from "./words.js";

/** A link to a message. The feed scrolls to it. */
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+(?:\/\d+)?)$/;

/** @type {[RegExp, (...groups: string[]) => Node | string][]} The first that matches at a place wins. */
const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, (mark) => mark],
  [/`([^`]+)`/y, (code) => make("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/y, (text) => make("strong", {}, ...spans(text))],
  [/\*(?!\s)((?:\\.|[^\\*])+)\*/y, (text) => make("em", {}, ...spans(text))],
  [/~~((?:\\.|[^\\])+?)~~/y, (text) => make("s", {}, ...spans(text))],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https:\/\/[^\s<>()]+)>?\)/y, (text, url) => link(url, spans(text))],
  [/(https:\/\/[^\s<>\\]*[\w/])/y, (url) => link(url, [MESSAGE_LINK.test(url) ? say("go-to-game") : url])],
  [/<@(\d+)>/y, (id) => mention(`@${seats.find((seat) => seat.id === Number(id))?.name ?? say("someone")}`)],
  [/<@&\d+>/y, () => mention("@Champion")],
  [/<#(\d+)>/y, (id) => make("a", { href: `#${id}` }, mention(channelName(Number(id))))],
  [/<t:(\d{1,12})(?::(\w))?>/y, (seconds, style) => time(new Date(1000 * Number(seconds)), style)],
];

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60]];
const RELATIVE = new Intl.RelativeTimeFormat(document.documentElement.lang);

/**
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function markdown(text) {
  return text.split(/^```\w*\n([^]*?)```$\n?/m).flatMap((part, index) => (index % 2 ? make("pre", {}, part) : blocks(part)));
}

/** @param {string} text */
function blocks(text) {
  /** @type {HTMLElement[]} */
  const built = [];
  for (const line of text ? text.trimEnd().split("\n") : []) {
    const [start, mark] = /^(#{1,3}|-#|-|>) /.exec(line) ?? ["", ""];
    const inside = spans(line.slice(start.length));
    if (mark === "-") {
      if (built.at(-1)?.tagName !== "UL") built.push(make("ul", {}));
      built.at(-1)?.append(make("li", {}, ...inside));
    } else {
      const tag = mark === ">" ? "blockquote" : mark.startsWith("#") ? "h3" : "p";
      built.push(make(tag, { className: mark === "-#" ? "faint" : "" }, ...inside));
    }
  }
  return built;
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function spans(text) {
  /** @type {(Node | string)[]} */
  const built = [];
  for (let at = 0; at < text.length; ) {
    const [piece, length] = spanAt(text, at);
    const last = built.length - 1;
    if (typeof piece === "string" && typeof built[last] === "string") built[last] += piece;
    else built.push(piece);
    at += length;
  }
  return built;
}

/**
 * @param {string} text
 * @param {number} at
 * @returns {[Node | string, number]} What starts there, and its length.
 */
function spanAt(text, at) {
  for (const [pattern, build] of SPANS) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match?.index === at) return [build(...match.slice(1)), match[0].length];
  }
  return [text[at], 1];
}

/** @param {string} name */
function mention(name) {
  return make("bdi", { className: "mention" }, name);
}

/**
 * @param {string} url
 * @param {(Node | string)[]} label
 */
export function link(url, label) {
  const local = MESSAGE_LINK.exec(url);
  return make("a", local ? { href: `#${local[1]}` } : { href: url, target: "_blank", rel: "noreferrer" }, ...label);
}

/**
 * @param {Date} date
 * @param {string | undefined} style
 */
function time(date, style) {
  const full = date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  if (style !== "R") return make("time", {}, /^d$/i.test(style ?? "") ? date.toLocaleDateString() : full);
  // A ticking clock must not be read out every second.
  return make("time", { className: "relative", dateTime: date.toISOString(), title: full, ariaLive: "off" }, relative(date));
}

/** @param {Date} date */
function relative(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= Math.max(60, 0.98 * size)) ?? ["second", 1];
  return RELATIVE.format(Math.round(seconds / size), unit);
}

export function refreshTimes() {
  for (const element of document.querySelectorAll("time")) {
    const text = element.classList.contains("relative") && relative(new Date(element.dateTime));
    if (text && text !== element.textContent) element.textContent = text;
  }
}
