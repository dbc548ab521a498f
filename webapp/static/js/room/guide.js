/** Guides the player: the primer, hints, pages that open in a sheet, and the alert that it is their move. */

import { all, byId } from "../lib/dom.js";
import { on } from "../lib/listeners.js";
import { loadSetting, saveSetting } from "../lib/session.js";
import { openSheet } from "../lib/sheets.js";
import { haptic } from "../lib/telegram.js";
import { toast } from "../lib/toast.js";
import { listen } from "./connection.js";
import { sound } from "./effects/sounds.js";
import { showOverSheet } from "./news.js";

const { title } = document;

function showHints() {
  for (const hint of all("[data-hint]")) hint.toggleAttribute("data-live", !loadSetting(hint.id));
}

function markHintsRead() {
  for (const hint of all("[data-hint]")) saveSetting(hint.id, "learnt");
}

/** The rules keep their reader's place. Any other page may have changed, and is loaded again. @param {HTMLAnchorElement} link */
function readInSheet({ href, pathname, textContent }) {
  const shown = byId("reading").querySelector("iframe");
  const kept = pathname.startsWith("/rules") && shown?.contentWindow?.location.href === href;
  if (!kept) byId("reading").replaceChildren(Object.assign(document.createElement("iframe"), { src: href, title: textContent }));
  openSheet("reading-sheet");
}

let awaited = false;

export function setUpGuide() {
  listen("open", () => {
    const primer = document.querySelector("dialog[id^=primer]");
    if (!primer || loadSetting(primer.id)) return;
    saveSetting(primer.id, "learnt");
    openSheet(primer.id);
  });

  listen("rendered", showHints);

  on("click", "[data-learn]", () => {
    markHintsRead();
    showHints();
  });

  // The hint stays until the move is answered, so that nothing shifts under the finger.
  on("click", "[data-region=moves] button:is([data-key], :not([type], [data-open])):enabled", markHintsRead);

  // Leaving the page would end the call, and the game would go on unseen.
  on("click", "a[data-read]", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.closest("dialog")?.close();
    readInSheet(link);
  });

  listen("event:started", ({ line }) => showOverSheet(line));

  listen("event:host_nudged", ({ line }) => {
    sound("turn");
    toast(line);
  });

  listen("rendered", () => {
    const prompt = document.querySelector(".prompt.yours");
    if (prompt && !awaited) {
      sound("turn");
      haptic("warning");
      if (!document.querySelector("dialog[id^=primer][open]")) showOverSheet(prompt.textContent ?? "");
    }
    awaited = Boolean(prompt);
    document.title = awaited ? `◆ ${title}` : title;
  });
}
