/** A person's own record, and being forgotten. */

import { Refusal, api, byId, on, signIn, toast } from "./page.js";
import { forgetToken, token } from "./session.js";

/** @param {string} template */
const show = (template) => (byId("record").innerHTML = byId(template).innerHTML);

on("click", "[data-forget]", async (button) => {
  await api("DELETE", "/api/me");
  forgetToken();
  button.closest("dialog").close();
  show("forgotten");
});

try {
  if (await signIn()) byId("record").innerHTML = await api("GET", `/stats/own?lang=${document.documentElement.lang}`);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code !== "bad_token") toast(error.message, true);
}
if (!token()) show("nobody");
