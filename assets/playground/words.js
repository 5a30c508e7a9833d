// The page's own words, which the server puts into it in the browser's language.

/** @type {Record<string, string>} */
const known = JSON.parse(document.body.dataset.words ?? "{}");

/**
 * The message `playground-page-NAME` of the language file, with its values filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function say(name, values = {}) {
  return known[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}
