// Turns fingers and the mouse into picking, carrying, turning and zooming.
//
// From the first finger down to the last one up, a gesture is one of:
//   pressing   it has not moved, and will be a tap
//   carrying   it began on one's own piece, which follows it
//   aiming     it began elsewhere on a flat board with a piece picked, and shows the way to wherever it is
//   turning    it began elsewhere, and turns or pans the board
//   pinching   a second finger has come down

/** @import { Place } from "./protocol.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{x: number, y: number}} At */
/**
 * @typedef {object} Gesture
 * @property {'pressing' | 'carrying' | 'aiming' | 'turning' | 'pinching'} kind
 * @property {At} start
 * @property {Place | null} piece One's own piece that it began on.
 * @property {boolean} isSpent Whether coming down has done all that a tap would: picked a piece, or stopped a spin.
 * @property {(At & {time: number})[]} trail Where it has lately been.
 */

/** How far a finger may slip, and the mouse, and still be tapping. */
const [FINGER_SLOP, MOUSE_SLOP] = [8, 4];
/** A fling has the speed of this much of the end of its drag. */
const FLING_MS = 90;

export class Gestures {
  /** When a pointer last came up, on the clock of events. */
  releasedAt = -Infinity;
  /** @type {Map<number, At>} */
  #fingers = new Map();
  /** @type {Gesture | null} */
  #gesture = null;
  #corner = { x: 0, y: 0 };
  #stage;

  /**
   * @param {Stage} stage
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    this.#stage = stage;
    const { element } = stage;
    element.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    element.addEventListener("pointermove", (event) => this.#move(event), { signal });
    element.addEventListener("pointerup", (event) => this.#up(event), { signal });
    element.addEventListener("pointercancel", (event) => this.#up(event), { signal });
    element.addEventListener("pointerleave", () => stage.hover(null), { signal });
    element.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  get isActive() {
    return this.#gesture !== null;
  }

  /** @param {MouseEvent} event */
  #at(event) {
    // Asking where the stage is would make the browser lay the page out in every frame of a drag.
    if (!this.#gesture) this.#corner = this.#stage.element.getBoundingClientRect();
    return { x: event.clientX - this.#corner.x, y: event.clientY - this.#corner.y };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const stage = this.#stage;
    const { match, hand } = stage;
    if (event.button !== 0) {
      match.cancel();
      return stage.changed();
    }
    const at = this.#at(event);
    stage.element.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, at);
    if (this.#gesture && this.#fingers.size > 1) {
      this.#gesture.kind = "pinching";
      hand.carrying = hand.over = null;
      return stage.redraw();
    }
    const wasTurning = stage.view.isTurning;
    stage.view.halt();
    const place = stage.placeAt(at);
    const piece = place !== null && match.canPick(place) && !stage.pointerAt(at) ? place : null;
    const picks = piece !== null && piece !== match.picked && !match.isTarget(piece);
    if (picks) {
      stage.settle();
      match.pick(piece);
    }
    const stopsSpin = wasTurning && (place === null || !match.isTarget(place));
    this.#gesture = { kind: "pressing", start: at, piece, isSpent: picks || stopsSpin, trail: [] };
    hand.over = place;
    if (picks) stage.changed();
    else stage.redraw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [stage, gesture, at] = [this.#stage, this.#gesture, this.#at(event)];
    let last = this.#fingers.get(event.pointerId);
    if (!gesture || !last) return stage.hover(stage.placeAt(at));
    this.#fingers.set(event.pointerId, at);
    const isFinger = event.pointerType !== "mouse";
    if (gesture.kind === "pressing") {
      if (distance(at, gesture.start) < (isFinger ? FINGER_SLOP : MOUSE_SLOP)) return;
      const canTurn = stage.isSolid || stage.view.lens.zoom > 1;
      gesture.kind = gesture.piece !== null ? "carrying" : canTurn ? "turning" : "aiming";
      last = gesture.start;
    }
    if (gesture.kind === "pinching") {
      this.#pinch(event.pointerId, last, at);
    } else if (gesture.kind === "turning") {
      stage.hand.over = null;
      stage.view.drag(at.x - last.x, at.y - last.y);
      gesture.trail = [...gesture.trail.filter(({ time }) => event.timeStamp - time < FLING_MS), { ...at, time: event.timeStamp }];
    } else {
      stage.hand.over = stage.placeAt(at);
      if (gesture.kind === "carrying") stage.hand.carrying = { ...at, isFinger };
    }
    stage.redraw();
  }

  /**
   * @param {number} id The finger that has moved.
   * @param {At} from
   * @param {At} to
   */
  #pinch(id, from, to) {
    const { view } = this.#stage;
    const other = [...this.#fingers].find(([finger]) => finger !== id)?.[1];
    if (!other) return view.drag(to.x - from.x, to.y - from.y);
    if (distance(from, other) < 1) return;
    view.lens.zoomBy(distance(to, other) / distance(from, other), (to.x + other.x) / 2, (to.y + other.y) / 2);
    view.lens.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    view.twist(Math.atan2(to.y - other.y, to.x - other.x) - Math.atan2(from.y - other.y, from.x - other.x));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [stage, gesture] = [this.#stage, this.#gesture];
    if (!this.#fingers.delete(event.pointerId) || this.#fingers.size || !gesture) return;
    this.#gesture = null;
    this.releasedAt = event.timeStamp;
    stage.hand.carrying = null;
    if (event.pointerType !== "mouse") stage.hand.over = null;
    if (event.type === "pointerup") this.#finish(gesture, this.#at(event), event.timeStamp);
    stage.changed();
  }

  /**
   * @param {Gesture} gesture
   * @param {At} at
   * @param {number} time
   */
  #finish({ kind, start, piece, isSpent, trail }, at, time) {
    const stage = this.#stage;
    const { match, view } = stage;
    const place = stage.placeAt(kind === "pressing" ? start : at);
    const isTarget = place !== null && match.isTarget(place);
    if (kind === "pressing" && !isSpent) {
      const pointer = stage.pointerAt(start);
      if (pointer) view.reveal([pointer.place], match.picked === null ? [] : [match.picked]);
      else match.tap(place);
    } else if (kind === "carrying" && isTarget && piece === match.picked && place !== piece) {
      match.moveTo(place, "dropped");
    } else if (kind === "aiming" && isTarget) {
      match.moveTo(place, "tapped");
    } else if (kind === "turning") {
      const first = trail.find((point) => time - point.time < FLING_MS);
      if (first && time > first.time) view.fling((at.x - first.x) / (time - first.time), (at.y - first.y) / (time - first.time));
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // A pinch on a trackpad comes as the wheel with Ctrl. A flat board takes only that.
    if (!this.#stage.isSolid && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const { x, y } = this.#at(event);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
    this.#stage.view.lens.zoomBy(Math.exp(-pixels * rate), x, y);
    this.#stage.redraw();
  }
}

/** @type {(one: At, other: At) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
