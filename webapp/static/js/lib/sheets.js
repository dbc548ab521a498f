/** Opens and closes sheets, which are modal dialogs. A button opens one with `data-open` and closes it with `data-close`. */

import { byId, topSheet } from "./dom.js";
import { on } from "./listeners.js";
import { updateBackButton } from "./telegram.js";
import { placeToast } from "./toast.js";

function sheetsChanged() {
  updateBackButton();
  placeToast();
}

/** @param {string} id */
export function openSheet(id) {
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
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

  // A page in a room's sheet gets the keys, so it closes that sheet itself.
  on("keydown", "html", (_, { key }) => key === "Escape" && !topSheet() && frameElement?.closest("dialog")?.close());
}
