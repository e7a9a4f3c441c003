// The page's own words, in the language that was chosen, or else the first of the browser's that Pawboard has. See docs/languages.md.
// The session's words need nothing from here: they arrive in this language already.

/** @typedef {{ plurals: string, templates: Record<string, string[]> }} Catalogue */
/** @typedef {Record<string, string | number>} Values */

const WORDED_ATTRIBUTES = ["aria-label", "placeholder", "title"]; // languages/template.py collects the same ones

/** @type {Record<string, Catalogue>} */
const catalogues = await fetch(new URL("../words.json", import.meta.url))
  .then((response) => response.json())
  .catch(() => ({}));

// A browser may forbid storage, and then only its own languages count.
const chosen = await Promise.resolve()
  .then(() => localStorage.getItem("language"))
  .catch(() => null);
export const LANGUAGES = ["en", ...Object.keys(catalogues)];
const wanted = [chosen ?? "", ...navigator.languages].flatMap((code) => [
  code.toLowerCase(),
  code.toLowerCase().split("-")[0],
]);
export const language = wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
const templates = new Map(Object.entries(catalogues[language]?.templates ?? {}));

/**
 * @param {string} template
 * @param {Values} values
 */
const filled = (template, values) => template.replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place));

/**
 * The English must be a literal in the call, where Babel finds it.
 * @param {string} english
 * @param {Values} values
 */
export const msg = (english, values = {}) => filled(templates.get(english)?.[0] ?? english, values);

/**
 * The value `count` chooses the form.
 * @param {string} one
 * @param {string} many
 * @param {Values & { count: number }} values
 */
export function plural(one, many, values) {
  const { count } = values;
  const written = { ...values, count: count.toLocaleString(language) };
  const forms = templates.get(one);
  if (!forms) return filled(count === 1 ? one : many, written);
  const { plurals } = catalogues[language];
  const form = Number(plurals[count < plurals.length ? count : 100 + (count % 100)]);
  return filled(forms[form] ?? forms[0], written);
}

/**
 * A message's text, with a link or a button in the place of `{link}`.
 * @param {string} text
 * @param {Element} link
 */
export function withLink(text, link) {
  const [before, after = ""] = text.split("{link}");
  return [before, link, after];
}

/**
 * With a capital, and a full stop unless it has its own ending.
 * @param {string} text
 */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");

// The words that index.html itself holds.
function translateDocument() {
  document.documentElement.lang = language;
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const english = (text.nodeValue ?? "").trim().replace(/\s+/g, " ");
    text.nodeValue = templates.get(english)?.[0] ?? text.nodeValue;
  }
  for (const name of WORDED_ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const english = element.getAttribute(name) ?? "";
      element.setAttribute(name, templates.get(english)?.[0] ?? english);
    }
  }
}

translateDocument();
