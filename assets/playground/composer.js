// The line that takes moves and slash commands, and the menu of suggestions above it.

import * as api from "./api.js";
import { attempt, byId, make, notify } from "./dom.js";
import { expectAnswer } from "./feed.js";
import { openForm } from "./form.js";
import { otherSeats, seat, seatLabel, seats } from "./seats.js";

/** @typedef {{label: string, detail?: string, choose: () => void, whole?: string}} Item `whole` is the line that Tab makes of it. */

const line = /** @type {HTMLInputElement} */ (byId("line"));
const menu = byId("menu");
/** @type {api.Command[]} */
let commands = [];
/** @type {Item[]} */
let items = [];
let selected = -1;
/** Rises whenever the menu changes, so that a slow answer cannot bring an old one back. */
let generation = 0;

/** @param {api.Command[]} known */
export function startComposer(known) {
  commands = known;
  line.oninput = refreshMenu;
  line.onkeydown = onKey;
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    if (selected >= 0) items[selected].choose();
    else send(line.value);
  };
  byId("commands").onclick = () => showMenu(menu.hidden ? commandItems("") : []);
  // Choosing with the mouse must not take the keyboard from the line.
  menu.onmousedown = (event) => event.preventDefault();
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest("footer"))) showMenu([]);
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") showMenu([]);
    if (key === "/" && !(target instanceof Element && target.closest("dialog"))) line.focus();
  });
}

/** @param {string} text */
async function send(text) {
  if (!text.trim()) return;
  showMenu([]);
  expectAnswer();
  const typed = line.value;
  if ((await attempt(line, () => api.type(seat, text))) && line.value === typed) line.value = "";
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (items.length === 0) return;
  if (event.key === "ArrowDown") select((selected + 1) % items.length);
  else if (event.key === "ArrowUp") select((selected < 1 ? items.length : selected) - 1);
  else if (event.key === "Tab" && !event.shiftKey) completeWith(items[Math.max(selected, 0)]);
  else return;
  event.preventDefault();
}

/**
 * Only Enter or a tap sends anything.
 * @param {Item} item
 */
function completeWith({ whole, choose }) {
  if (whole === undefined) return choose();
  line.value = whole;
  if (whole.endsWith(" ")) refreshMenu();
  else showMenu([]);
}

async function refreshMenu() {
  notify("");
  const [text, asked] = [line.value.trimStart(), ++generation];
  const [, name, rest] = /^\/(\S*)(\s[^]*)?$/.exec(text) ?? ["", "move", ` ${text}`];
  const command = commands.find((command) => namesOf(command).includes(name.toLowerCase()));
  if (rest === undefined) {
    showMenu(commandItems(name.toLowerCase()));
    // Enter runs a whole name as it stands, and otherwise takes the best match.
    if (!command && items.length > 0) select(0);
  } else {
    const found = text && command ? await optionItems(command, rest).catch(() => []) : [];
    if (asked === generation) showMenu(found, command?.name === "move");
  }
}

/** @param {api.Command | api.CommandOption} named */
function namesOf({ name, localName }) {
  return [localName, name];
}

/**
 * @param {string} typed
 * @returns {Item[]}
 */
function commandItems(typed) {
  const offered = commands.filter((it) => namesOf(it).some((name) => name.includes(typed)) && (!it.forModerators || seats[seat].moderator));
  const rank = (command) => Number(namesOf(command).some((name) => name.startsWith(typed)));
  offered.sort((a, b) => rank(b) - rank(a));
  return offered.map((command) => ({
    label: `/${command.localName}`,
    detail: command.about,
    whole: `/${command.localName} `,
    choose() {
      if (command.options.length === 0) return send(`/${command.name}`);
      line.value = "";
      showMenu([]);
      return openForm(command);
    },
  }));
}

/**
 * The values of the option that is being typed, or else the options not yet given.
 * @param {api.Command} command
 * @param {string} rest What follows the command's name.
 * @returns {Promise<Item[]>}
 */
async function optionItems(command, rest) {
  if (command.name === "move") {
    const moves = await api.suggest(seat, "move", { move: rest.replace(new RegExp(`(${namesOf(command.options[0]).join("|")}):`), "").trim() }, "move");
    const start = line.value.trimStart().startsWith("/") ? `/${command.localName} ` : "";
    return moves.map(({ value }) => ({ label: value, whole: start + value, choose: () => send(`/move ${value}`) }));
  }
  const word = /\S*$/.exec(rest)?.[0] ?? "";
  /** @param {string} completed */
  const complete = (completed) => () => {
    line.value = line.value.slice(0, line.value.length - word.length) + completed;
    line.focus();
    line.scrollLeft = line.scrollWidth;
    refreshMenu();
  };
  const option = command.options.find((it) => namesOf(it).some((name) => word.startsWith(`${name}:`)));
  if (option) {
    const values = await valuesOf(command, option, word.slice(word.indexOf(":") + 1));
    return values.map(({ label, value }) => ({ label, choose: complete(`${option.localName}:${value} `) }));
  }
  // A list of people goes on until the next option.
  const listing = command.options.find((it) => it.kind === "people" && new RegExp(`\\s(${namesOf(it).join("|")}):[^:]*$`).test(rest));
  const more = listing ? (await valuesOf(command, listing, word)).filter(({ value }) => !rest.includes(value)) : [];
  const names = command.options
    .filter((it) => it.kind !== "upload" && namesOf(it).some((name) => name.startsWith(word)))
    .filter((it) => !namesOf(it).some((name) => rest.includes(` ${name}:`)))
    .map(({ localName, about }) => ({ label: `${localName}:`, detail: about, choose: complete(`${localName}:`) }));
  return [...more.map(({ label, value }) => ({ label, choose: complete(`${value} `) })), ...names];
}

/**
 * @param {api.Command} command
 * @param {api.CommandOption} option
 * @param {string} typed
 * @returns {Promise<api.Choice[]>}
 */
async function valuesOf(command, { name, kind, choices }, typed) {
  if (kind === "suggested") return api.suggest(seat, command.name, { [name]: typed }, name);
  const people = kind === "people" ? otherSeats() : choices;
  const all = kind === "person" ? seats.map(({ name }, index) => ({ label: name, value: seatLabel(index) })) : people;
  const start = typed.replace(/^@/, "").toLowerCase();
  return all.filter(({ label, value }) => [label, value].some((text) => text.toLowerCase().startsWith(start)));
}

/**
 * @param {Item[]} offered
 * @param {boolean} areMoves Moves are short, and sit side by side.
 */
function showMenu(offered, areMoves = false) {
  generation++;
  items = offered;
  menu.replaceChildren(
    ...items.map(({ label, detail, choose }, index) =>
      make("div", { id: `item-${index}`, role: "option", onclick: choose }, make("b", {}, label), detail && make("small", {}, detail)),
    ),
  );
  menu.classList.toggle("moves", areMoves);
  menu.hidden = items.length === 0;
  menu.scrollTop = 0;
  line.ariaExpanded = String(!menu.hidden);
  select(-1);
}

/** @param {number} index Of an item, or -1 for none. */
function select(index) {
  selected = index;
  [...menu.children].forEach((item, place) => (item.ariaSelected = String(place === index)));
  menu.children[index]?.scrollIntoView({ block: "nearest" });
  line.setAttribute("aria-activedescendant", menu.children[index]?.id ?? "");
}
