/** The page behind "open in browser": it trades the link's secret for a token, and goes to the table. */

import { Refusal, api, byId, on } from "../lib/page.js";
import { remember, token } from "../lib/session.js";

const secret = location.hash.slice(1);
history.replaceState(null, "", location.pathname + location.search);

async function accept() {
  const button = byId("handover-accept");
  button.hidden = true;
  try {
    const brought = await api("POST", "/api/handover", { secret });
    remember(`token:${token() ? brought.code : "guest"}`, brought.token);
    location.replace(`/r/${brought.code}${location.search}`);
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
