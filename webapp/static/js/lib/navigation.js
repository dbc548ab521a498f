/** Goes from page to page, taking along what the browser would not store. */

import { on } from "./listeners.js";
import { passStorageOn } from "./session.js";
import { app } from "./telegram.js";

/** Opens one of this site's pages. @param {string | URL} address */
export function goToPage(address, { replace = false, within = /** @type {Window} */ (window) } = {}) {
  passStorageOn(within);
  within.location[replace ? "replace" : "assign"](address);
}

/** Changes the address without loading a page. @param {string | URL} address @param {object} state What to change in `history.state`. */
export const replaceAddress = (address, state = {}) => history.replaceState({ ...history.state, ...state }, "", address);

export function setUpLinks() {
  // On the window, this comes after every listener that may stop the link from being followed.
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const ownPage = link.origin === location.origin && link.pathname !== "/telegram" && !link.hasAttribute("download");
    const samePage = link.hash && link.pathname === location.pathname && link.search === location.search;
    if (ownPage && !samePage && !link.target) passStorageOn(window);
  });

  on("click", "[data-back]", (_, event) => {
    // With no earlier page in the history, the link's own address is followed.
    if (history.length === 1) return;
    event.preventDefault();
    history.back();
  });

  // A web view has no tabs, and a picture opened in it would leave no way back.
  on("click", "a[target=_blank]", (link, event) => {
    if (!app) return;
    event.preventDefault();
    app.openLink(link.href);
  });
}
