/** Keeps a player up with the game whatever sheet is open: by a toast, and through their screen reader. */

import { topSheet } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { listen } from "./connection.js";

const LINES_KEPT = 8;
const MOST_SCENES_TOLD = 3;

const announcer = Object.assign(document.createElement("div"), { id: "announcer", className: "unseen" });

/** Nothing outside a modal dialog is read aloud, so the announcer goes into it. It is emptied, so as to repeat nothing. */
function placeAnnouncer() {
  const parent = topSheet() ?? document.body;
  if (announcer.parentElement === parent) return;
  announcer.replaceChildren();
  parent.append(announcer);
}

/** @param {Element} line */
export function announce(line) {
  placeAnnouncer();
  announcer.append(line);
  if (announcer.childElementCount > LINES_KEPT) announcer.firstChild?.remove();
}

/** Shows a line as a toast if a sheet covers the table. @param {string} line */
export function showOverSheet(line) {
  if (topSheet()) toast(line);
}

export function setUpNews() {
  announcer.setAttribute("role", "log");
  placeAnnouncer();
  // A screen reader follows only a live region that was in place before it changed.
  new MutationObserver(placeAnnouncer).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  listen("rendered", placeAnnouncer);
  // A scene is drawn under the sheet. Its toast waits for the frame's other listeners, since it matters most.
  listen("events", (/** @type {{moment?: string, line: string}[]} */ cues) => {
    const lines = cues.filter(({ moment }) => moment).map(({ line }) => line);
    if (lines.length) queueMicrotask(() => showOverSheet(lines.slice(-MOST_SCENES_TOLD).join(" ")));
  });
}
