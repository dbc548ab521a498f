/** A person's own record, and being forgotten. */

import { Refusal, api, byId, on, signIn, toast } from "../lib/page.js";
import { forgetToken, tab, token } from "../lib/session.js";

/** @param {string} template */
const show = (template) => (byId("record").innerHTML = byId(template).innerHTML);

async function forget() {
  await api("DELETE", "/api/me");
  forgetToken();
  show("forgotten");
}

on("click", "[data-forget]", (button) => {
  button.closest("dialog").close();
  if (!frameElement) return forget();
  // A table's sheet vanishes as its player is taken out of the room, so a page of its own reports the outcome.
  tab.forgetting = "confirmed";
  parent.location.replace(location.href);
});

const confirmed = Boolean(tab.forgetting);
tab.forgetting = "";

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
