// The board on the screen: a backdrop that is seldom painted, a canvas over it, and the places' buttons on top.
// It draws only when something has changed or is moving.

/** @import { Move, Pieces, Place, Seat } from "./protocol.js" */
/** @import { At } from "./gestures.js" */
/** @import { Manner, Match } from "./match.js" */
/** @import { Hand } from "./painter.js" */
/** @import { Pointer } from "./pointers.js" */
/** @import { View } from "./view.js" */
import { Animation, soundOf } from "./animation.js";
import { coloursFor } from "./colours.js";
import { byId, make, mayAnimate } from "./dom.js";
import { FlatView } from "./flat.js";
import { Gestures, distance } from "./gestures.js";
import { penOf, wipe } from "./ink.js";
import { Pace } from "./pace.js";
import { Painter } from "./painter.js";
import { Places } from "./places.js";
import { paintPointers, pointersOf } from "./pointers.js";
import { endOf, placesOf } from "./position.js";
import { SolidView } from "./solid.js";
import { sound } from "./sound.js";
import { best } from "./space.js";
import { Sprites } from "./sprites.js";

/** A click this soon after a finger came up is the same tap. */
const ECHO_MS = 500;

export class Stage {
  element = byId("stage");
  /** @type {Hand} */
  hand = { over: null, carrying: null, considering: null };
  /** @type {Pointer[]} */
  #pointers = [];
  #request = 0;
  #pen = penOf(make("canvas", ""));
  #animation = new Animation({ follow: (needed, wanted) => this.#follow(needed, wanted), sound });
  #pace = new Pace();
  #colours;
  #sprites;
  #painter;
  #places;
  #gestures;

  /**
   * @param {Match} match
   * @param {Seat} bottom
   * @param {() => void} changed Called after the person has done something to the match.
   * @param {AbortSignal} signal Takes it down.
   */
  constructor(match, bottom, changed, signal) {
    const { hello } = match;
    const backdrop = penOf(make("canvas", ""));
    this.match = match;
    this.changed = changed;
    this.isSolid = hello.board.shape === "solid";
    this.#colours = coloursFor(hello);
    this.#sprites = new Sprites(hello, this.#colours);
    /** @type {View} */
    this.view = this.isSolid
      ? new SolidView(hello, bottom, placesOf(match.pieces, bottom), this.#colours, this.#sprites, backdrop)
      : new FlatView(hello, bottom, this.#colours, this.#sprites, backdrop);
    this.#painter = new Painter(this.#pen, this.view, this.#sprites, this.#colours, match);
    this.#gestures = new Gestures(this, signal);
    this.#places = new Places(match, (place, event) => this.#clicked(place, event), (place) => this.#focused(place));

    this.element.replaceChildren(backdrop.canvas, this.#pen.canvas, this.#places.element);
    this.element.className = hello.board.shape;
    this.element.style.setProperty("--shape", String(this.view.lens.across / this.view.lens.down));
    const sizes = new ResizeObserver(() => this.resize());
    sizes.observe(this.element);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      cancelAnimationFrame(this.#request);
      this.element.replaceChildren();
    });
  }

  /** Fits the board to its element, and draws it at once. */
  resize() {
    const { width, height } = this.element.getBoundingClientRect();
    // A solid is drawn anew in every frame, and beyond this nobody can tell.
    this.view.lens.resize(Math.max(width, 1), Math.max(height, 1), Math.min(devicePixelRatio, this.isSolid ? 2 : 3));
    this.#draw(performance.now());
  }

  /** Catches up with the match. */
  update() {
    this.#places.describe();
    this.redraw();
  }

  redraw() {
    this.#request ||= requestAnimationFrame((now) => this.#draw(now));
  }

  /**
   * @param {Pieces} before
   * @param {Move} move
   * @param {Manner} manner
   */
  animate(before, move, manner) {
    // One's own move does not wait for those before it.
    if (manner !== "watched") this.settle();
    if (mayAnimate()) return this.#animation.add(before, move, manner);
    this.settle();
    sound(soundOf(move));
    if (manner === "watched" && this.#follow([endOf(move), move.path[0]], move.path) === 0 && !document.hidden) {
      this.#draw(performance.now());
    }
  }

  settle() {
    this.#animation.clear();
  }

  /** @param {Place | null} place That under the mouse. */
  hover(place) {
    if (place === this.hand.over) return;
    this.hand.over = place;
    this.redraw();
  }

  /**
   * The place that a touch means. Fingers are wide, so one that can be played wins over another that is a little nearer.
   * @param {At} at
   * @returns {Place | null}
   */
  placeAt(at) {
    const { spots } = this.view;
    const { match } = this;
    const isSquares = match.hello.board.shape === "squares";
    const targets = new Set(match.reach.map(endOf));
    const found = best(spots.keys(), (place) => {
      const spot = spots[place];
      const away = distance(at, spot) / spot.size;
      const isInside = isSquares && Math.max(Math.abs(at.x - spot.x), Math.abs(at.y - spot.y)) <= spot.size / 2;
      if (isInside) return 0;
      const reach = targets.has(place) ? 0.9 : isSquares ? 0 : this.isSolid ? 0.55 : 0.8;
      if (spot.hidden || away > reach) return -Infinity;
      return -distance(at, spot) / (targets.has(place) ? 1.5 : match.canPick(place) ? 1.2 : 1);
    });
    return found ?? null;
  }

  /**
   * The pointer that a touch means, unless a hole is nearer.
   * @param {At} at
   */
  pointerAt(at) {
    const place = this.placeAt(at);
    const limit = Math.min(26, place === null ? Infinity : distance(at, this.view.spots[place]));
    return best(this.#pointers, (pointer) => (distance(at, pointer) < limit ? -distance(at, pointer) : -Infinity));
  }

  /**
   * Turns to a move, unless the person is aiming at something.
   * @param {Place[]} needed
   * @param {Place[]} wanted
   */
  #follow(needed, wanted) {
    return this.#gestures.isActive || this.match.picked !== null ? 0 : this.view.reveal(needed, wanted);
  }

  /**
   * @param {Place} place
   * @param {MouseEvent} event
   */
  #clicked(place, event) {
    if (event.detail > 0 && event.timeStamp - this.#gestures.releasedAt < ECHO_MS) return;
    this.match.tap(place);
    this.changed();
  }

  /** @param {Place | null} place */
  #focused(place) {
    if (place !== null) this.view.reveal([place]);
    this.hand.over = place;
    this.redraw();
  }

  /** @param {number} now */
  #draw(now) {
    const { view, match } = this;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const frame = this.#animation.frame(now);
    const isMoving = view.advance(now);
    const isTurning = view.isTurning || (isMoving && this.#gestures.isActive);
    view.lens.density = this.#pace.density(now, isTurning, view.lens.sharpest);
    wipe(this.#pen, view.lens, view.lens.density);
    this.#painter.paint(frame, this.hand);
    this.#pointers = frame ? [] : pointersOf(view, match);
    paintPointers(this.#pen, this.#pointers, match, this.#colours);
    this.#places.position(view, isTurning);
    if (frame || isMoving) this.redraw();
  }
}
