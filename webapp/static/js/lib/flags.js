/**
 * Tells the stylesheets what an element contains, since Chromium 102 and Firefox 115 have no `:has()`.
 *
 * After `flagContents({ ".dock": { gate: ".gate" } })`, every `.dock` that contains a `.gate` matches
 * `[data-has~="gate"]`. The flags are brought up to date before each paint that follows a change to the page.
 */

import { all } from "./dom.js";

/** @type {[string, Record<string, string>][]} */
const rules = [];

/** @param {Record<string, Record<string, string>>} added By the elements' selector, each flag's name and what to look for inside. */
export function flagContents(added) {
  rules.push(...Object.entries(added));
  updateFlags();
}

/** Call this after setting an input from a script, which changes no attribute, or before measuring a page that has just changed. */
export function updateFlags() {
  /** @type {Map<HTMLElement, string[]>} */
  const found = new Map(all("[data-has]").map((element) => [element, []]));
  for (const [selector, flags] of rules) {
    for (const element of all(selector)) {
      const names = Object.keys(flags).filter((name) => element.querySelector(flags[name]));
      if (names.length) found.set(element, [...(found.get(element) ?? []), ...names]);
    }
  }
  for (const [element, names] of found) {
    if (!names.length) delete element.dataset.has;
    else if (element.dataset.has !== names.join(" ")) element.dataset.has = names.join(" ");
  }
}

export function setUpFlags() {
  flagContents({
    "button, .button": { note: ":scope > small" },
    label: { toggle: ":scope > [type=checkbox], :scope > [type=radio]", checked: ":checked", focus: ":focus-visible" },
  });
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName !== "data-has" && attributeName !== "style")) updateFlags();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  // On the window, these come after every listener that may edit the form.
  for (const type of ["input", "change", "focusin", "focusout", "keyup", "pageshow"]) addEventListener(type, updateFlags);
}
