/** Shows a daily deal's recap to a visitor who has finished that deal. A page's own request carries no token, so it asks again. */

import { Refusal, api, signIn } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { setUpPage } from "../lib/page.js";

const closed = byId("closed");

/** @returns {Promise<Element | null>} */
async function fetchRecap() {
  try {
    if (!(await signIn())) return null;
    const html = await api("GET", `${location.pathname}?lang=${document.documentElement.lang}`);
    return new DOMParser().parseFromString(html, "text/html").querySelector(".recap");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "bad_token") byId("reason").textContent = error.message;
    return null;
  }
}

const recap = await fetchRecap();
if (recap) {
  closed.replaceWith(recap);
  await import(closed.dataset.script ?? "");
} else {
  closed.hidden = false;
  setUpPage();
}
