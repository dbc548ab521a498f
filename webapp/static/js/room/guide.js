/** Helps a player along: the primer, hints, pages read beside the table, and the call to move. */

import { sound } from "./effects.js";
import { all, byId, on, openSheet, toast } from "../lib/page.js";
import { recall, remember } from "../lib/session.js";
import { listen } from "./connection.js";
import { haptic } from "../lib/telegram.js";

const { title } = document;

listen("open", () => {
  const primer = document.querySelector("dialog[id^=primer]");
  if (!primer || recall(primer.id)) return;
  remember(primer.id, "learnt");
  openSheet(primer.id);
});

function showHints() {
  for (const hint of all("[data-hint]")) hint.toggleAttribute("data-live", !recall(hint.id));
}

function learn() {
  for (const hint of all("[data-hint]")) remember(hint.id, "learnt");
}

listen("painted", showHints);

on("click", "[data-learn]", () => {
  learn();
  showHints();
});

// Not hidden yet: the move is still on its way, and nothing should shift under the finger.
on("click", "[data-region=moves] button:is([data-key], :not([type], [data-open])):enabled", learn);

// Leaving the page would end the call, and the game would go on unseen.
on("click", "a[data-read]", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  byId("reading").replaceChildren(Object.assign(document.createElement("iframe"), { src: link.href, title: link.textContent }));
  openSheet("reading-sheet");
});

/** @param {string} line */
const interrupt = (line) => byId("reading").checkVisibility() && toast(line);

listen("event:started", ({ line }) => interrupt(line));

listen("event:host_nudged", ({ line }) => {
  sound("turn");
  toast(line);
});

let awaited = false;

listen("painted", () => {
  const prompt = document.querySelector(".prompt.yours");
  if (prompt && !awaited) {
    sound("turn");
    haptic("warning");
    interrupt(prompt.textContent);
  }
  awaited = Boolean(prompt);
  document.title = awaited ? `◆ ${title}` : title;
});
