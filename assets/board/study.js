// What a review, an analysis or a puzzle has on the page that a game has not.

/** @import { Seat } from "./protocol.js" */
/** @import { Inquiry } from "./inquiry.js" */
import { byId, setText } from "./dom.js";
import { Gauge } from "./gauge.js";
import { Graph } from "./graph.js";
import { Proposals } from "./proposals.js";
import { say } from "./words.js";

export class StudyPanels {
  #inquiry;
  #gauge;
  #graph;
  #proposals;

  /**
   * @param {Inquiry} inquiry
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(inquiry, changed, signal) {
    this.#inquiry = inquiry;
    this.#gauge = new Gauge(inquiry.hello);
    this.#graph = new Graph(inquiry, changed, signal);
    this.#proposals = new Proposals(inquiry, changed);
    byId("fen").dataset.name = say("fen");
    signal.addEventListener("abort", () => {
      byId("table").className = "";
      byId("graph").hidden = true;
      for (const id of ["gauge", "graph", "proposals", "fen"]) byId(id).replaceChildren();
    });
  }

  /** @param {Seat} bottom */
  update(bottom) {
    const { study } = this.#inquiry;
    byId("table").className = study.puzzle ? "study puzzle" : "study";
    setText(byId("title"), study.heading);
    document.title = study.heading;
    setText(byId("fen"), study.fen ?? "");
    this.#gauge.update(study, bottom);
    this.#graph.update(bottom);
    this.#proposals.update();
  }
}
