/** Keeps a player up with the game whatever sheet is open: by a toast, and through their screen reader. */

import { all, topSheet } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { listen } from "./connection.js";
import { closesOnAnswer } from "./forms.js";

const ANNOUNCEMENTS_KEPT = 8;
const MOST_SCENES_TOLD = 3;
const SETTLE_TIME = 150;

const announcer = Object.assign(document.createElement("div"), { id: "announcer", className: "unseen" });
let settleTimer = 0;

/**
 * Nothing outside a modal dialog is read aloud, so the announcer goes into it, without the lines that it has told.
 * A screen reader follows only a live region that was in place before it changed, so new lines wait after each move.
 */
function placeAnnouncer() {
  const parent = topSheet() ?? document.body;
  if (announcer.parentElement === parent) return;
  for (const told of all(":scope > :not([hidden])", announcer)) told.remove();
  parent.append(announcer);
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => {
    settleTimer = 0;
    updateAnnouncer();
  }, SETTLE_TIME);
}

/** Tells the lines that are waiting, which are hidden, unless their sheet is about to close and cut them short. */
function updateAnnouncer() {
  placeAnnouncer();
  if (settleTimer || closesOnAnswer(topSheet())) return;
  for (const line of all(":scope > [hidden]", announcer)) announcer.append(Object.assign(line, { hidden: false }));
}

/** @param {HTMLElement} line */
export function announce(line) {
  announcer.append(Object.assign(line, { hidden: true }));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstChild?.remove();
  updateAnnouncer();
}

/** Shows a line as a toast if a sheet covers the table. @param {string} line */
export function showOverSheet(line) {
  if (topSheet()) toast(line);
}

export function setUpNews() {
  announcer.setAttribute("role", "log");
  placeAnnouncer();
  new MutationObserver(placeAnnouncer).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  listen("rendered", placeAnnouncer);
  // A refused move leaves its sheet open. The forms hear of the answer first.
  listen("answered", () => queueMicrotask(updateAnnouncer));
  // A scene is drawn under the sheet. Its toast waits for the frame's other listeners, since it matters most.
  listen("events", (/** @type {{moment?: string, line: string}[]} */ cues) => {
    const lines = cues.filter(({ moment }) => moment).map(({ line }) => line);
    if (lines.length) queueMicrotask(() => showOverSheet(lines.slice(-MOST_SCENES_TOLD).join(" ")));
  });
}
