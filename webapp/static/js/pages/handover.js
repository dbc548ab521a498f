/** The page that "Open in browser" leads to. It exchanges the link's secret for a token and goes to the room. */

import { Refusal, api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { on } from "../lib/listeners.js";
import { goToPage, replaceAddress } from "../lib/navigation.js";
import { setUpPage } from "../lib/page.js";
import { saveSetting, token } from "../lib/session.js";

setUpPage();

const secret = location.hash.slice(1);
replaceAddress(location.pathname + location.search);

async function accept() {
  const button = byId("handover-accept");
  button.hidden = true;
  try {
    const handover = await api("POST", "/api/handover", { secret });
    saveSetting(`token:${token() ? handover.code : "guest"}`, handover.token);
    goToPage(`/r/${handover.code}${location.search}`, { replace: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("handover").textContent = error.message;
    button.hidden = error.code !== "unreachable";
  }
}

on("click", "#handover-accept", accept);

// Someone who already plays in this browser is asked first: the link may be another person's.
if (token()) byId("handover-accept").hidden = false;
else accept();
