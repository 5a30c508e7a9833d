// How a reviewed game went, with its mistakes. A tap or a drag along it goes to that step.

/** @import { Seat, Study } from "./protocol.js" */
/** @import { Inquiry } from "./inquiry.js" */
import { colourOf } from "./colours.js";
import { byId, shape } from "./dom.js";
import { say } from "./words.js";

export class Graph {
  #element = byId("graph");
  #cursor = shape("path", { class: "cursor" });
  /** @type {[Study["graph"], Seat]} What it was last drawn from. */
  #drawn = [null, -1];
  #inquiry;

  /**
   * @param {Inquiry} inquiry
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(inquiry, changed, signal) {
    const element = this.#element;
    this.#inquiry = inquiry;
    element.ariaLabel = say("graph");
    /** @param {PointerEvent} event */
    const seek = (event) => {
      if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
      if (!element.hasPointerCapture(event.pointerId)) return;
      const { left, width } = element.getBoundingClientRect();
      inquiry.view(Math.round(((event.clientX - left) / width) * inquiry.line.length));
      changed();
    };
    element.addEventListener("pointerdown", seek, { signal });
    element.addEventListener("pointermove", seek, { signal });
  }

  /** @param {Seat} bottom */
  update(bottom) {
    const { study, ply } = this.#inquiry;
    this.#element.hidden = !study.graph;
    this.#cursor.setAttribute("d", `M${ply} 0V100`);
    if (study.graph && (study.graph !== this.#drawn[0] || bottom !== this.#drawn[1])) this.#draw(study.graph, bottom);
    this.#drawn = [study.graph, bottom];
  }

  /**
   * Between two it is the evaluation bar at each step, side by side. Among more, each side has a line.
   * @param {NonNullable<Study["graph"]>} graph
   * @param {Seat} bottom
   */
  #draw({ prospects, marks }, bottom) {
    const { hello, line } = this.#inquiry;
    const [end, isDuel] = [Math.max(prospects[0].length - 1, 1), prospects.length === 2];
    /** @type {(seat: Seat, ply: number) => string} Short of the edges, to leave room for a mark. */
    const point = (seat, ply) => `${ply} ${92 - 0.84 * prospects[seat][ply]}`;
    /** @param {Seat} seat */
    const curve = (seat) => `M${prospects[seat].map((_, ply) => point(seat, ply)).join("L")}`;
    const ground = isDuel
      ? [bottom, 1 - bottom].map((seat, above) =>
          shape("path", { class: "area", d: `${curve(bottom)}V${above ? 0 : 100}H0z`, fill: colourOf(hello, seat) }),
        )
      : prospects.map((_, seat) => shape("path", { d: curve(seat), stroke: colourOf(hello, seat) }));
    const dots = marks.flatMap(({ ply, kind }) =>
      ["rim", kind].map((name) => shape("path", { class: name, d: `M${point(isDuel ? bottom : line[ply].by, ply + 1)}h0` })),
    );
    const level = shape("path", { class: "level", d: `M0 50H${end}` });
    const frame = { viewBox: `0 0 ${end} 100`, preserveAspectRatio: "none" };
    this.#element.replaceChildren(shape("svg", frame, ...ground, level, this.#cursor, ...dots));
  }
}
