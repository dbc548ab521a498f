/**
 * Updates the page's regions by changing only what differs, so that ticked cards, typed sums, focus,
 * open sheets and running animations survive other people's moves.
 *
 * An element stays the same element while its `id`, or failing that a form's key, stays the same.
 * Nothing inside an element with `data-keep` is touched.
 */

import { all, parse } from "../lib/dom.js";
import { updateFlags } from "../lib/flags.js";
import { placeToast } from "../lib/toast.js";

/** Attributes that the browser or scripts set, and that an update leaves alone. */
const LOCAL_ATTRIBUTES = new Set(["open", "style", "aria-busy", "data-asking", "data-unread", "data-live", "data-has", "data-fits"]);

/** The ids of elements that scripts move into whichever sheet is open. */
const ROAMING = new Set(["toast", "announcer"]);

/** @type {Map<string, string>} */
const latest = new Map();
/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @param {Record<string, string>} regions */
export function updateRegions(regions) {
  for (const [name, html] of Object.entries(regions)) latest.set(name, html);
  fill(document.body);
  updateFlags();
  placeToast();
}

/** Whether the server has sent this element's region, if it has one, and those inside it. @param {HTMLElement} element */
export const isFilled = (element) => [element, ...all("[data-region]", element)].every(({ dataset: { region } }) => !region || latest.has(region));

/** Empties the room's page. */
export function clearRegions() {
  latest.clear();
  updateRegions({ frame: "" });
}

/** @param {Element} parent */
function fill(parent) {
  for (const element of all("[data-region]", parent)) {
    const html = latest.get(element.dataset.region ?? "");
    if (html === undefined || html === shown.get(element) || !element.isConnected) continue;
    shown.set(element, html);
    morphChildren(element, parse(html));
    fill(element);
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { region, key, keep } = node.dataset;
  const name = node.getAttribute("id") ?? region ?? (node instanceof HTMLFormElement ? key : keep);
  return `${node.nodeName} ${name}`;
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  const spare = [...parent.childNodes].filter((node) => !ROAMING.has(/** @type {Element} */ (node).id));
  const pairs = [...model.childNodes].map((wanted) => {
    const index = spare.findIndex((node) => identity(node) === identity(wanted));
    return { wanted, kept: index < 0 ? null : spare.splice(index, 1)[0] };
  });
  // Removing first means that what stays is seldom moved, and an element that is moved loses the focus.
  for (const node of spare) node.remove();
  pairs.forEach(({ wanted, kept }, place) => {
    const there = parent.childNodes[place] ?? null;
    if (kept !== there || !kept) parent.insertBefore(kept ?? wanted, there);
    if (kept) morph(kept, wanted);
  });
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function morph(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  if (node.id && node.hasAttribute("data-keep")) return;
  for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (LOCAL_ATTRIBUTES.has(name) || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
    if (name === "selected" || name === "checked") Object.assign(node, { [name]: value !== null });
  }
  if (!node.hasAttribute("data-keep") && !node.hasAttribute("data-region")) morphChildren(node, model);
}
