// Ignores a tap that was meant for something else: the second of a double tap, or one on a button that has just come
// under the finger.

/** How long a person needs to see that something has changed, in milliseconds. */
const SETTLE_MS = 400;
/** How far apart the two halves of a double tap may land, in pixels. */
const WOBBLE = 24;
/** A button that moves by fewer pixels than this is still under the finger. */
const NUDGE = 4;

/** @type {WeakMap<Element, number>} When each message's button last changed, moved or was pressed. */
const unsettledAt = new WeakMap();
/** @type {Element | null} The message that was last pressed, until it has been drawn anew. */
let pressed = null;
let lastTap = { x: 0, y: 0, at: -Infinity };
/** When the finger came down, which is when its owner chose the place. */
let touchedAt = 0;

/**
 * Runs `draw`, and notes the buttons that it changed or moved. The others can still be tapped at once, as `Stop` must
 * be while bots play.
 * @param {() => void} draw
 */
export function guardTaps(draw) {
  const before = new Map(buttons().map((button) => [meaning(button), { box: button.getBoundingClientRect(), at: unsettledAt.get(button) }]));
  draw();
  const now = performance.now();
  const answered = buttons().filter((button) => !unsettledAt.has(button) && pressed?.contains(button));
  for (const button of buttons()) {
    const old = before.get(meaning(button));
    const stayed = old && distance(old.box, button.getBoundingClientRect()) < NUDGE;
    unsettledAt.set(button, stayed ? (old.at ?? now) : now);
  }
  // `Add bot` comes back just as it was.
  for (const button of answered) unsettledAt.set(button, now);
  if (answered.length > 0) pressed = null;
}

function buttons() {
  return [...document.querySelectorAll("button")].filter((button) => button.closest("article"));
}

/** @param {HTMLButtonElement} button */
function meaning(button) {
  return JSON.stringify([button.closest("article")?.id, button.value, button.textContent, button.disabled]);
}

/**
 * @param {{x: number, y: number}} one
 * @param {{x: number, y: number}} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {MouseEvent} event */
function screenTap(event) {
  const control = event.target instanceof Element && event.target.closest("button, a, [role=option]");
  if (!control) return;
  const isKey = event.detail === 0;
  const tap = { x: event.clientX, y: event.clientY, at: isKey ? performance.now() : touchedAt };
  const isDouble = !isKey && tap.at - lastTap.at < SETTLE_MS && distance(tap, lastTap) < WOBBLE;
  if (isDouble || tap.at - (unsettledAt.get(control) ?? -Infinity) < SETTLE_MS) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  if (!isKey) lastTap = { ...tap, at: performance.now() };
  pressed = control.closest("article");
  if (unsettledAt.has(control)) unsettledAt.set(control, performance.now());
}

document.addEventListener("pointerdown", () => (touchedAt = performance.now()), { capture: true });
document.addEventListener("click", screenTap, { capture: true });
