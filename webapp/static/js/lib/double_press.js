/**
 * Treats a double press as one press, for every control of every page.
 *
 * A press that comes soon after the last one and in the same place is dropped before any other listener gets it,
 * whatever has appeared there meanwhile. That may be an iframe or the next page, so the last press is kept in the
 * tab's storage. Clicks made with the keyboard all have the same coordinates.
 */

import { tabStorage } from "./session.js";

const INTERVAL = Number(document.body.dataset.doublePress) * 1000;
/** How far a finger may stray between the two presses. */
const RADIUS_PIXELS = 32;
/** These controls only edit a draft, so they may be pressed in quick succession. */
const EDITORS = "input[type=checkbox], [data-step], [data-fill]";

/** @type {Element | null} */
let lastTarget = null;

/** The time of the event itself, which a busy page may handle much later. @param {Event} event */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

/** @param {Element | null} target */
const editorOf = (target) => (target?.closest("label")?.control ?? target)?.closest(EDITORS);

/** @param {MouseEvent} event */
function isRepeat(event) {
  const { time, x, y } = JSON.parse(tabStorage.press || "{}");
  if (!(Math.abs(timeOf(event) - time) < INTERVAL && Math.hypot(event.screenX - x, event.screenY - y) < RADIUS_PIXELS)) return false;
  const [before, now] = [lastTarget, /** @type {Element} */ (event.target)].map(editorOf);
  return !(before && now && (before !== now || now.matches("[data-step]")));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {string} type @param {(event: any) => unknown} listener */
const capture = (type, listener) => document.addEventListener(type, listener, true);

/** Call this before any other listener is added to the document. */
export function ignoreDoublePresses() {
  capture("click", (event) => {
    // The browser passes a label's click on to its control, and that second click is the one to check.
    const control = event.target.closest("label")?.control;
    if (control && !control.contains(event.target)) return;
    if (isRepeat(event)) drop(event);
    else lastTarget = event.target;
    tabStorage.press = JSON.stringify({ time: timeOf(event), x: event.screenX, y: event.screenY });
  });

  // The second press must not end a scene, move the focus or open a list that the first one brought up.
  capture("pointerdown", (event) => isRepeat(event) && event.stopImmediatePropagation());
  capture("mousedown", (event) => event.target !== lastTarget && isRepeat(event) && drop(event));

  // Typing or moving the focus between two presses shows that both are deliberate.
  capture("beforeinput", ({ inputType }) => inputType === "insertLineBreak" || (tabStorage.press = ""));
  capture("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") tabStorage.press = "";
    if (event.key !== "Enter") return;
    if (event.repeat) return drop(event);
    // The browser would submit the form that the checkbox is in.
    if (event.target.matches("input[type=checkbox]")) {
      event.preventDefault();
      event.target.click();
    }
  });
}
