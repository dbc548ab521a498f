/** Shows a short message that goes away by itself. */

import { byId, topSheet } from "./dom.js";
import { haptic } from "./telegram.js";

const element = byId("toast");
let timer = 0;

/** Moves the toast into the open sheet, since nothing outside a modal dialog is drawn above it or read aloud. */
export function placeToast() {
  const sheet = topSheet();
  const parent = (!element.hidden && sheet) || document.body;
  if (element.parentElement !== parent) parent.append(element);
  if (sheet && !element.hidden) element.style.setProperty("--sheet-top", `${sheet.offsetTop}px`);
}

export function hideToast() {
  element.hidden = true;
  placeToast();
}

/** @param {string} text */
export function toast(text, bad = false) {
  Object.assign(element, { textContent: text, className: bad ? "bad" : "", hidden: false });
  placeToast();
  if (bad) haptic("error");
  clearTimeout(timer);
  timer = setTimeout(hideToast, 2000 + text.length * 40);
}
