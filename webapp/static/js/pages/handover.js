/** The page that "Open in browser" leads to. It exchanges the link's secret for a token and goes to the room. */

import { Refusal, api, byId, on, setUpPage } from "../lib/page.js";
import { saveSetting, token } from "../lib/session.js";

setUpPage();

const secret = location.hash.slice(1);
history.replaceState(null, "", location.pathname + location.search);

async function accept() {
  const button = byId("handover-accept");
  button.hidden = true;
  try {
    const handover = await api("POST", "/api/handover", { secret });
    saveSetting(`token:${token() ? handover.code : "guest"}`, handover.token);
    location.replace(`/r/${handover.code}${location.search}`);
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
