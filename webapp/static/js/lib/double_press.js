/**
 * Makes a double press one press, for every control of every page.
 *
 * A press that comes soon after the last one and in the same place is dropped before any listener hears of
 * it, whatever has appeared there meanwhile. That may be a frame or the next page, so the tab's storage holds
 * the last press. The keyboard's clicks all have the same place.
 */

import { tab } from "./session.js";

const MILLISECONDS = Number(document.body.dataset.doublePress) * 1000;
/** How far a finger may stray between the two presses. */
const PIXELS = 32;
/** These only edit a draft, so they may be pressed in quick succession. */
const EDITORS = "input[type=checkbox], [data-step], [data-fill]";

/** @type {Element | null} */
let lastTarget = null;

/** When it happened, however long a busy page took to notice. @param {Event} event */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

/** @param {Element | null} target */
const editorOf = (target) => (target?.closest("label")?.control ?? target)?.closest(EDITORS);

/** @param {MouseEvent} event */
function isRepeat(event) {
  const { time, x, y } = JSON.parse(tab.press || "{}");
  if (!(Math.abs(timeOf(event) - time) < MILLISECONDS && Math.hypot(event.screenX - x, event.screenY - y) < PIXELS)) return false;
  const [before, now] = [lastTarget, /** @type {Element} */ (event.target)].map(editorOf);
  return !(before && now && (before !== now || now.matches("[data-step]")));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {string} type @param {(event: any) => unknown} listener */
const first = (type, listener) => document.addEventListener(type, listener, true);

first("click", (event) => {
  // The browser passes a label's click on to its control, where it is judged.
  const control = event.target.closest("label")?.control;
  if (control && !control.contains(event.target)) return;
  if (isRepeat(event)) drop(event);
  else lastTarget = event.target;
  tab.press = JSON.stringify({ time: timeOf(event), x: event.screenX, y: event.screenY });
});

// Nor may the second press end a scene, move the focus or open a list that the first one brought up.
first("pointerdown", (event) => isRepeat(event) && event.stopImmediatePropagation());
first("mousedown", (event) => event.target !== lastTarget && isRepeat(event) && drop(event));

// Whoever types or moves the focus between two presses means both.
first("beforeinput", ({ inputType }) => inputType === "insertLineBreak" || (tab.press = ""));
first("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") tab.press = "";
  if (event.key !== "Enter") return;
  if (event.repeat) return drop(event);
  // The browser would send the form that the checkbox is in.
  if (event.target.matches("input[type=checkbox]")) {
    event.preventDefault();
    event.target.click();
  }
});
