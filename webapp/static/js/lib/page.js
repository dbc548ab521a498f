/** Sets up what every page needs. */

import { api } from "./api.js";
import { all } from "./dom.js";
import { ignoreDoublePresses } from "./double_press.js";
import { setUpFlags } from "./flags.js";
import { useLanguage } from "./language.js";
import { on } from "./listeners.js";
import { setUpLinks } from "./navigation.js";
import { token } from "./session.js";
import { setUpSheets } from "./sheets.js";
import { setUpTelegram } from "./telegram.js";

/** Sprites are inserted into the page, so that the server's HTML can refer to a picture by its id alone. */
function loadSprites() {
  for (const link of all("link[data-sprite]")) {
    fetch(/** @type {HTMLLinkElement} */ (link).href)
      .then((response) => response.text())
      .then((svg) => document.body.insertAdjacentHTML("beforeend", `<div class="sprite" aria-hidden="true">${svg}</div>`))
      .catch(() => {});
  }
}

/** Every page's entry script calls this first. */
export function setUpPage() {
  ignoreDoublePresses();
  setUpTelegram();
  setUpFlags();
  setUpSheets();
  setUpLinks();
  loadSprites();
  if (frameElement) document.documentElement.classList.add("framed");

  on("click", "[data-language]", async ({ dataset: { language } }) => {
    if (token()) await api("PATCH", "/api/me", { language });
    useLanguage(language);
  });
}
