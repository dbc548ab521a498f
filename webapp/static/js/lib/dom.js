/** Finds and builds elements. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Whether the element is laid out, which it is not in a closed sheet. @param {Element} element */
export const isShown = (element) => element.getClientRects().length > 0;

/** The sheet that is drawn on top, if one is open. */
export const topSheet = () => /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").at(-1));

/** @param {string} html */
export const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** @param {string} symbol */
export const picture = (symbol) =>
  /** @type {SVGElement} */ (parse(`<svg aria-hidden="true"><use href="#${symbol}"/></svg>`).firstChild);
