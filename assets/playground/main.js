// Keeps the page in step with the server, through restarts too.

import * as api from "./api.js";
import { channel, enter, showChannels } from "./channels.js";
import { startComposer } from "./composer.js";
import { byId } from "./dom.js";
import { preload, seek, showMessages } from "./feed.js";
import { refreshTimes } from "./markdown.js";
import { openAddSeats, openRename, seat, showSeats } from "./seats.js";
import { openStarters, starters } from "./starters.js";
import { reseatTouch } from "./touch.js";

const RETRY_MS = 1000;

let following = new AbortController();

/**
 * Shows what the current seat can see in the current channel, until another of either is chosen.
 * @param {number} [sought] A message to go to.
 */
async function follow(sought) {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  /** @type {api.Message[]} */
  let messages = [];
  let revision = 0;
  while (!signal.aborted) {
    const news = await api.news(seat, revision, signal).catch(() => undefined);
    const isHere = (message) => message.channel === channel;
    if (news && !signal.aborted && !news.channels.some(({ id }) => id === channel)) enter(news.channels[0].id);
    if (news) await preload(news.changed.filter(isHere));
    if (signal.aborted) return;
    byId("offline").hidden = news !== undefined;
    if (!news) {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      revision = 0;
      continue;
    }
    const known = new Map([...messages, ...news.changed].map((message) => [message.id, message]));
    messages = news.order.flatMap((id) => known.get(id) ?? []);
    revision = news.revision;
    showChannels(news.channels, messages, seat);
    showSeats(news.seats, switchSeat);
    showMessages(messages.filter(isHere));
    if (sought) seek(sought);
    sought = undefined;
  }
}

function switchSeat() {
  follow();
  reseatTouch((which) => api.open(seat, which));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const [to, message] = link.hash.slice(1).split("/").map(Number);
  if (to === channel) return seek(message);
  enter(to);
  follow(message);
}

for (const list of document.querySelectorAll(".starters")) list.append(...starters());
byId("new").onclick = openStarters;
byId("rename").onclick = openRename;
byId("add-seats").onclick = openAddSeats;
document.addEventListener("click", followLink);
setInterval(refreshTimes, 1000);
follow();
startComposer(await api.commands());
