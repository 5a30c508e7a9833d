// Building the page. Text only ever becomes text nodes, never markup.

import { say } from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null | undefined)} children Those that are missing are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const NOTICE_MS = 8000;
let noticeTimer = 0;

/**
 * Shows a line above the composer for a while. An empty one clears it.
 * @param {string} text
 */
export function notify(text) {
  const notice = byId("notice");
  notice.textContent = text;
  notice.hidden = !text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

/**
 * Runs a request while its control looks busy, ignoring a second tap meanwhile.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} request
 * @param {(reason: string) => void} report Is told why it failed.
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function attempt(control, request, report = notify) {
  if (control.ariaBusy) return false;
  control.ariaBusy = "true";
  report("");
  try {
    await request();
    return true;
  } catch (error) {
    report(/** @type {Error} */ (error).message);
    return false;
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * Opens the dialog. It closes once `submit` has worked, and otherwise shows why not.
 * @param {string} title
 * @param {Node[]} body
 * @param {{label: string, submit: () => Promise<unknown>}} [action]
 */
export function openSheet(title, body, action) {
  const problem = make("p", { role: "alert" });
  const form = make(
    "form",
    {},
    make("h2", { id: "sheet-title" }, title),
    ...body,
    make(
      "div",
      { className: "actions" },
      problem,
      make("button", { type: "button", onclick: closeSheet }, say("cancel")),
      action && make("button", { className: "primary" }, action.label),
    ),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (action && (await attempt(form, action.submit, (reason) => (problem.textContent = reason)))) closeSheet();
  };
  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  sheet.replaceChildren(form);
  sheet.onpointerdown = (event) => {
    if (event.target === sheet && event.offsetX > sheet.clientWidth) return; // its scroll bar
    if (event.target === sheet) closeSheet();
  };
  if (!sheet.open) sheet.showModal();
}

export function closeSheet() {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
}
