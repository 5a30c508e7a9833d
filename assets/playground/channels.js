// Which channel or thread this tab is in, and what is unread in the others.
//
// A link to one is `#CHANNEL`, or `#CHANNEL/MESSAGE`. A thread has the id of the message that it is on.

import { byId, closeSheet, make, openSheet } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{id: number, name: string, parent: number | null}} Channel */
/** @typedef {{id: number, channel: number, pinged: number[]}} Posting */

const FIRST = 2;

export let channel = Number(sessionStorage.getItem("channel") ?? FIRST);
/** @type {Channel[]} */
let channels = [];
/** @type {Posting[]} */
let postings = [];
let reader = 0;
/** @type {Record<string, number>} By seat and channel, the newest message that has been shown. */
const seen = JSON.parse(sessionStorage.getItem("seen") ?? "{}");
let drawn = "";

/** @param {number} id */
export function enter(id) {
  channel = id;
  sessionStorage.setItem("channel", String(id));
}

/**
 * Takes in the news, of which `seat` is about to be shown this channel's part.
 * @param {Channel[]} latest
 * @param {Posting[]} messages Those of every channel.
 * @param {number} seat
 */
export function showChannels(latest, messages, seat) {
  [channels, postings, reader] = [latest, messages, seat];
  seen[`${seat}/${channel}`] = messages.findLast((message) => message.channel === channel)?.id ?? 0;
  sessionStorage.setItem("seen", JSON.stringify(seen));
  drawBar();
}

/**
 * @param {number} seat
 * @param {number} [id] A channel; without one, all of them.
 * @returns {{unread: number, pings: number}}
 */
export function unseen(seat, id) {
  const unread = postings.filter((it) => it.channel === (id ?? it.channel) && it.id > (seen[`${seat}/${it.channel}`] ?? 0));
  return { unread: unread.length, pings: unread.filter(({ pinged }) => pinged.includes(seat)).length };
}

/** @param {number} id */
export function channelName(id) {
  const found = channels.find((it) => it.id === id);
  return `${found?.parent ? "🧵 " : "#"}${found?.name ?? say("deleted")}`;
}

/**
 * The way into the thread on a message, if it has one.
 * @param {number} id
 */
export function threadCard(id) {
  return channels.some((it) => it.id === id) ? card(id) : undefined;
}

/** @param {number} id */
function card(id) {
  const { unread, pings } = unseen(reader, id);
  return make(
    "a",
    { className: "channel", href: `#${id}`, ariaCurrent: String(id === channel) },
    make("bdi", {}, channelName(id)),
    unread > 0 && make("small", {}, say("unread", { count: unread })),
    badge(pings),
  );
}

/** @param {number} pings */
function badge(pings) {
  return pings > 0 && make("span", { className: "badge", role: "img", ariaLabel: say("pinged") }, String(pings));
}

/** The bar takes room from the board, so it waits until there is somewhere else to go. */
function drawBar() {
  const here = channels.find(({ id }) => id === channel);
  const { unread, pings } = unseen(reader);
  const isAlone = channel === FIRST && !channels.some(({ parent }) => parent) && postings.every((it) => it.channel === FIRST);
  document.body.classList.toggle("elsewhere", channel !== FIRST);
  // Replacing a button between its press and its release would lose the tap.
  const state = JSON.stringify([here, unread > 0, pings, isAlone]);
  if (state === drawn) return;
  drawn = state;
  const all = make("button", { type: "button", className: unread > 0 ? "unread" : "", onclick: openList }, say("channels"), badge(pings));
  const back = here?.parent ? [make("a", { href: `#${here.parent}/${here.id}`, ariaLabel: say("back-to-channel") }, "←")] : [];
  byId("channel").replaceChildren(...back, make("h2", {}, make("bdi", {}, channelName(channel))), all);
  byId("channel").hidden = isAlone;
}

/** Each channel with its threads: those that ping this seat, and then the newest. */
function openList() {
  /** @param {Channel} thread */
  const urgency = (thread) => Math.sign(unseen(reader, thread.id).pings);
  const threads = channels.toReversed().sort((one, other) => urgency(other) - urgency(one));
  const lists = channels
    .filter(({ parent }) => !parent)
    .flatMap(({ id }) => [card(id), make("div", { className: "threads" }, ...threads.filter(({ parent }) => parent === id).map((it) => card(it.id)))]);
  openSheet(say("channels-and-threads"), [make("div", { className: "threads", onclick: closeSheet }, ...lists)]);
}
