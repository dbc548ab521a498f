/** Opens and closes sheets, which are modal dialogs. A button opens one with `data-open` and closes it with `data-close`. */

import { byId, topSheet } from "./dom.js";
import { on } from "./listeners.js";
import { initData } from "./session.js";
import { updateBackButton } from "./telegram.js";
import { placeToast } from "./toast.js";

function sheetsChanged() {
  updateBackButton();
  placeToast();
}

/**
 * Gives the browser's Back a step in which to close sheets. Telegram has a button of its own for that.
 * The entry outlasts the sheet, since taking it back could cancel a link that is being followed.
 */
function addHistoryEntry() {
  if (initData || frameElement || history.state?.sheet === "over") return;
  history.replaceState({ ...history.state, sheet: "under" }, "");
  history.pushState({ ...history.state, sheet: "over" }, "");
}

function closeOnBack() {
  if (history.state?.sheet !== "under") return;
  const sheet = topSheet();
  if (!sheet) return history.back();
  sheet.close();
  if (topSheet()) addHistoryEntry();
}

/** @param {string} id */
export function openSheet(id) {
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  addHistoryEntry();
  sheetsChanged();
}

export function setUpSheets() {
  on("click", "[data-open]", (button) => openSheet(button.dataset.open));
  on("click", "[data-close]:not([data-confirm])", (button) => button.closest("dialog").close());
  on("click", "dialog", (dialog, event) => {
    const { top, left, right, bottom } = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (event.target === dialog && (y < top || y > bottom || x < left || x > right)) dialog.close();
  });
  document.addEventListener("close", sheetsChanged, true);
  addEventListener("popstate", closeOnBack);

  // A page in a room's sheet gets the keys, so it closes that sheet itself.
  on("keydown", "html", (_, { key }) => key === "Escape" && !topSheet() && frameElement?.closest("dialog")?.close());
}
