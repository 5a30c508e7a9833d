// Keeps the page in step with the server, through restarts too.

import * as api from "./api.js";
import { startComposer } from "./composer.js";
import { byId } from "./dom.js";
import { preload, showMessages } from "./feed.js";
import { refreshTimes } from "./markdown.js";
import { openRename, seat, showSeats } from "./seats.js";
import { openStarters, starters } from "./starters.js";

const RETRY_MS = 1000;

let following = new AbortController();

/** Shows what the current seat can see, until another is chosen. */
async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  /** @type {api.Message[]} */
  let messages = [];
  let revision = 0;
  while (!signal.aborted) {
    const news = await api.news(seat, revision, signal).catch(() => undefined);
    if (news) await preload(news.changed);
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
    showSeats(news.seats, messages, follow);
    showMessages(messages);
  }
}

for (const list of document.querySelectorAll(".starters")) list.append(...starters());
byId("new").onclick = openStarters;
byId("rename").onclick = openRename;
setInterval(refreshTimes, 1000);
follow();
startComposer(await api.commands());
