// Where the feed is scrolled to. The live board that is being looked at holds still, whatever others do. The answer to
// the player's own act is brought into view, and a brief private one floats over the board if there is no room below.
//
// It knows a message by its article: the id, the class `private`, `data-revision`, `data-game` on a live board,
// `data-asker` (`me` or `other`) on the answer to a command, and `data-waiting` until the bot has filled it in.

/** How near the end counts as being at it, in pixels. */
const NEAR = 60;
/** The room that is left below a live board, for more buttons and for notes, in pixels. */
const SPARE = 200;
/** How long after the player's own act a new message is taken for its answer. */
const ANSWER_MS = 5000;
/** How long a floating note is safe from being put away by a move. */
const READING_MS = 2000;
/** A private message with more lines or characters than these is something to read, and not a note. */
const NOTE = { lines: 4, characters: 400 };

const [scroller, feed, jump] = ["scroller", "feed", "jump"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const column = /** @type {HTMLElement} */ (feed.parentElement);

/** Where on the screen the picture of the board in view is held. */
let place = 0;
let actedAt = -Infinity;
/** @type {HTMLElement | undefined} The message whose next change is the answer to the player's act. */
let awaited;
/** @type {{article: HTMLElement, keptUntil: number} | undefined} */
let floating;

/**
 * Says that the player has acted, so that the answer is brought into view wherever the page is scrolled to.
 * @param {HTMLElement} [pressed] The message that they pressed a button of.
 */
export function expectAnswer(pressed) {
  [actedAt, awaited] = [performance.now(), pressed];
  if (pressed !== floating?.article) putNoteAway();
}

/**
 * Runs `draw`, which changes the feed, and then scrolls.
 * @param {() => void} draw
 */
export function keepPlace(draw) {
  const revisions = new Map(articles().map((article) => [article, article.dataset.revision]));
  const boards = new Set(articles().filter(gameOf));
  const newest = Number(articles().at(-1)?.id ?? 0);
  const following = isAtEnd();
  const watched = boardInView();
  const game = watched && gameOf(watched);
  // Scrolling is by whole pixels, and the fractions must not add up.
  if (watched && Math.abs(pictureTop(watched) - place) >= 1) place = pictureTop(watched);
  draw();

  const changed = articles().filter((article) => revisions.get(article) !== article.dataset.revision);
  const arrived = changed.filter((article) => Number(article.id) > newest);
  // A typed move posts the board anew, and the new one takes the place of the old.
  const held = watched && (articles().findLast((article) => gameOf(article) === game) ?? watched);
  const board = held?.isConnected ? held : undefined;
  if (board) scrollTo(scroller.scrollTop + pictureTop(board) - place);
  else column.style.minHeight = "";
  if (board && changed.includes(board) && isNoteStale()) putNoteAway();

  const last = latest();
  const answer = takeAnswer(changed, arrived);
  const hasBegun = last && last !== board && revisions.has(last) && gameOf(last) && !boards.has(last);
  if (newest === 0) scrollToNewest();
  else if (answer) present(answer, board, revisions.has(answer) || answer === board);
  else if (following && (!board || hasBegun)) scrollToNewest();
  else if (arrived.some((article) => !isInView(article) && !(board && isAside(article)))) jump.hidden = false;
}

export function scrollToNewest() {
  const last = latest();
  if (last) show(last);
  jump.hidden = true;
}

/**
 * The message among these that answers the player's last act.
 * @param {HTMLElement[]} changed
 * @param {HTMLElement[]} arrived
 */
function takeAnswer(changed, arrived) {
  const isExpected = performance.now() - actedAt < ANSWER_MS;
  /** @param {HTMLElement} article */
  const isMine = (article) => isPrivate(article) || (article.dataset.asker ? article.dataset.asker === "me" : !isAside(article));
  const answer =
    (isExpected ? arrived.findLast(isMine) : undefined) ?? changed.find((article) => article === awaited);
  if (answer) awaited = "waiting" in answer.dataset ? answer : undefined;
  return answer;
}

/**
 * @param {HTMLElement} answer
 * @param {HTMLElement | undefined} board The live board in view.
 * @param {boolean} isFamiliar Whether the player already knows where it is.
 */
function present(answer, board, isFamiliar) {
  const wasFloating = floating?.article === answer;
  if (wasFloating && isNote(answer)) return;
  if (board && isNote(answer)) {
    putNoteAway();
    if (isInView(answer)) return;
    answer.classList.add("floats");
    // The answer to a question can go as soon as it shows on the board.
    floating = { article: answer, keptUntil: answer.querySelector(".rows") ? 0 : performance.now() + READING_MS };
    scrollTo(scroller.scrollTop + pictureTop(board) - place);
  } else if (isFamiliar && !wasFloating && isBoard(answer) && (answer === board || !gameOf(answer))) {
    scrollTo(Math.max(scroller.scrollTop, span(answer).bottom - scroller.clientHeight));
  } else {
    if (wasFloating) putNoteAway();
    show(answer);
  }
}

/** Whether the floating note has had its time. A question stays until it is answered. */
function isNoteStale() {
  return floating && !floating.article.querySelector(".rows") && performance.now() >= floating.keptUntil;
}

/** Returns the floating note to its place among the messages. */
function putNoteAway() {
  floating?.article.classList.remove("floats");
  floating = undefined;
}

/**
 * Of a message taller than the screen, a board and its buttons are shown, but a lesson or a list from its start.
 * @param {HTMLElement} article
 */
function show(article) {
  const { top, bottom } = span(article);
  const atEnd = bottom - scroller.clientHeight;
  const fromStart = Math.min(top, atEnd + (gameOf(article) ? SPARE : 0));
  column.style.minHeight = "";
  scrollTo(isBoard(article) ? Math.max(fromStart, atEnd) : fromStart);
}

/**
 * Makes room below the last message if need be, so that nothing slides down when one shrinks or goes.
 * @param {number} offset
 */
function scrollTo(offset) {
  const wanted = Math.max(0, Math.round(offset));
  column.style.minHeight = `${wanted + scroller.clientHeight}px`;
  // Any assignment would stop a flick of the finger.
  if (Math.abs(scroller.scrollTop - wanted) >= 1) scroller.scrollTop = wanted;
}

function articles() {
  return [...feed.querySelectorAll("article")];
}

/** The last message, or the live board that only notes and pings follow. */
function latest() {
  const inFeed = articles().filter((article) => article !== floating?.article);
  const main = inFeed.findLast((article) => !isAside(article));
  return main && gameOf(main) ? main : inFeed.at(-1);
}

/** The live board that has most of the screen, unless something to read or press has more. */
function boardInView() {
  const shown = articles().filter((article) => !isAside(article) && heightInView(article) > 0);
  const [first] = shown.sort((one, other) => heightInView(other) - heightInView(one));
  return first && gameOf(first) && heightInView(first) > 2 * NEAR ? first : undefined;
}

/** @param {HTMLElement} article */
function gameOf(article) {
  return article.dataset.game;
}

/** @param {HTMLElement} article */
function isPrivate(article) {
  return article.classList.contains("private");
}

/** @param {HTMLElement} article */
function isBoard(article) {
  return Boolean(gameOf(article) || (article.querySelector(".picture") && !article.querySelector("h3")));
}

/**
 * Whether it is a refusal, a question, a hint or the like.
 * @param {HTMLElement} article
 */
function isNote(article) {
  if (!isPrivate(article) || article.querySelector("h3, .picture ~ .rows, .row ~ .row")) return false;
  const lines = [...article.querySelectorAll(".text p, .text li")];
  return lines.length <= NOTE.lines && lines.map((line) => line.textContent).join("").length <= NOTE.characters;
}

/**
 * Whether it is a note, or mere words for everyone such as a ping.
 * @param {HTMLElement} article
 */
function isAside(article) {
  if (isPrivate(article)) return isNote(article);
  return !article.dataset.asker && !("waiting" in article.dataset) && !article.querySelector(".rows, .picture");
}

/**
 * Where on the screen a board's picture is. The text above it may grow.
 * @param {HTMLElement} board
 */
function pictureTop(board) {
  return (board.querySelector(".picture") ?? board).getBoundingClientRect().top;
}

/**
 * The offsets of a message's edges in what is scrolled.
 * @param {HTMLElement} article
 */
function span(article) {
  const origin = scroller.getBoundingClientRect().top - scroller.scrollTop;
  const { top, bottom } = article.getBoundingClientRect();
  return { top: top - origin, bottom: bottom - origin };
}

/** @param {HTMLElement} article */
function heightInView(article) {
  const { top, bottom } = span(article);
  return Math.min(bottom, scroller.scrollTop + scroller.clientHeight) - Math.max(top, scroller.scrollTop);
}

/** @param {HTMLElement} article */
function isInView(article) {
  return heightInView(article) > article.offsetHeight - 2;
}

function isAtEnd() {
  const last = latest();
  return !last || span(last).bottom - scroller.scrollTop - scroller.clientHeight < NEAR;
}

jump.onclick = scrollToNewest;
scroller.onscroll = () => {
  if (isAtEnd()) jump.hidden = true;
};

// When a phone's keyboard opens, the end of the last message stays in view.
let height = scroller.clientHeight;
new ResizeObserver(() => {
  const [last, lost] = [latest(), height - scroller.clientHeight];
  height = scroller.clientHeight;
  if (last && lost > 0) scroller.scrollTop += Math.max(0, Math.min(lost, span(last).bottom - scroller.scrollTop - height));
}).observe(scroller);
