/** The statistics page: shows the visitor's own record and games, and deletes their account when they ask. */

import { Refusal, api, signIn } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { on, oneAtATime } from "../lib/listeners.js";
import { goToPage } from "../lib/navigation.js";
import { setUpPage } from "../lib/page.js";
import { forgetToken, tabStorage, token } from "../lib/session.js";
import { toast } from "../lib/toast.js";

/** @param {string} template */
const show = (template) => (byId("record").innerHTML = byId(template).innerHTML);

async function forget() {
  await api("DELETE", "/api/me");
  forgetToken();
  show("forgotten");
}

setUpPage();

on("click", "[data-forget]", (button) => {
  button.closest("dialog").close();
  if (!frameElement) return forget();
  // The room's iframe closes when its player is removed, so the deletion continues in a top-level page.
  tabStorage.forgetting = "confirmed";
  goToPage(location.href, { replace: true, within: parent });
});

on(
  "click",
  "[data-before]",
  oneAtATime(async (/** @type {HTMLElement} */ button) => {
    const row = /** @type {HTMLElement} */ (button.parentElement);
    row.outerHTML = await api("GET", `/stats/own/games?before=${button.dataset.before}&lang=${document.documentElement.lang}`);
  }),
);

on("click", "[data-publish]", async (button) => {
  const { recap } = await api("POST", `/api/games/${button.dataset.publish}/publish`);
  const link = button.previousElementSibling;
  Object.assign(link, { href: `${recap}?lang=${document.documentElement.lang}`, hidden: false }).focus();
  toast(button.dataset.done);
  button.remove();
});

const confirmed = Boolean(tabStorage.forgetting);
tabStorage.forgetting = "";

async function showRecord() {
  if (await signIn()) byId("record").innerHTML = await api("GET", `/stats/own?lang=${document.documentElement.lang}`);
  else show("nobody");
}

try {
  await (confirmed ? forget() : showRecord());
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code !== "bad_token") toast(error.message, true);
  if (!token()) show("nobody");
}
