// A command's options as a form.

import * as api from "./api.js";
import { make, openSheet } from "./dom.js";
import { expectAnswer } from "./feed.js";
import { otherSeats, seat, seatLabel, seats } from "./seats.js";
import { say } from "./words.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {api.Command} command */
export function openForm(command) {
  const controls = command.options.map(control);
  const upload = /** @type {HTMLInputElement | undefined} */ (controls.find(({ type }) => type === "file"));
  const values = () => Object.fromEntries(controls.filter((input) => input !== upload).map(({ name, value }) => [name, value]));

  const fields = command.options.map((option, index) => {
    const input = controls[index];
    const narrow = ["choice", "person", "integer"].includes(option.kind);
    return make(
      "div",
      { className: narrow ? "field" : "field wide" },
      make("label", {}, make("b", {}, option.localName), input, make("small", {}, option.about)),
      option.kind === "suggested" && suggestions(input, () => api.suggest(seat, command.name, values(), option.name)),
      option.kind === "people" && mentions(input),
    );
  });
  const about = make("p", { className: "faint" }, command.about);
  openSheet(`/${command.localName}`, [about, make("div", { className: "fields" }, ...fields)], {
    label: say("send"),
    submit() {
      expectAnswer();
      return api.run(seat, command.name, values(), upload?.files?.[0]);
    },
  });
}

/**
 * @param {api.CommandOption} option
 * @returns {Control}
 */
function control({ name, kind, required, choices }) {
  /** @param {api.Choice[]} offered */
  const select = (offered) =>
    make(
      "select",
      { name, required },
      new Option(say("default"), ""),
      ...offered.map(({ label, value }) => new Option(label, value)),
    );
  switch (kind) {
    case "choice":
      return select(choices);
    case "person":
      return select(seats.map(({ name }, index) => ({ value: seatLabel(index), label: index === seat ? say("you", { name }) : name })));
    case "upload":
      return make("input", { name, required, type: "file" });
    case "integer":
      return make("input", { name, required, inputMode: "numeric", autocomplete: "off" });
    default:
      return make("input", { name, required, autocomplete: "off", autocapitalize: "off", spellcheck: false, onpaste: keepWordsApart });
  }
}

/**
 * Some browsers drop the line breaks of pasted text, which would join a record's moves together.
 * @param {ClipboardEvent} event
 */
function keepWordsApart(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!pasted.includes("\n")) return;
  event.preventDefault();
  input.setRangeText(pasted.replace(/\r?\n/g, " "), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
}

/**
 * Buttons that add a seat's mention to `input`, or take it out again.
 * @param {Control} input
 */
function mentions(input) {
  /** @param {string} mention */
  const toggle = (mention) => () => {
    input.value = (input.value.includes(mention) ? input.value.replace(mention, "") : `${input.value} ${mention}`).replace(/ +/g, " ").trim();
  };
  const chips = otherSeats().map(({ label, value }) => make("button", { type: "button", onclick: toggle(value) }, label));
  return make("div", { className: "chips", role: "group", ariaLabel: say("seats") }, ...chips);
}

/**
 * Buttons that fill `input` in, kept in step with what has been typed there.
 * @param {Control} input
 * @param {() => Promise<api.Choice[]>} ask
 */
function suggestions(input, ask) {
  const chips = make("div", { className: "chips", role: "group", ariaLabel: say("suggestions") });
  const refresh = async () => {
    const typed = input.value;
    const choices = await ask().catch(() => []);
    if (typed !== input.value) return;
    chips.replaceChildren(
      ...choices.map(({ label, value }) => make("button", { type: "button", onclick: () => (input.value = value) }, label)),
    );
  };
  input.oninput = refresh;
  refresh();
  return chips;
}
