/** Says that the socket is down, and why if HTTP works all the same, as it does behind a proxy that drops WebSockets. */

import { api } from "../lib/api.js";
import { all, byId } from "../lib/dom.js";
import { notice } from "../lib/notices.js";
import { room, saveSetting, token } from "../lib/session.js";

/** One failed socket beside a working request may only mean that the server has just come back. */
const FAILURES_TO_BLAME = 2;

/** How many sockets in a row have failed while the server answered over HTTP. */
let socketsBlocked = 0;

/** @param {boolean} [shown] */
export function showConnectionNotice(shown = true) {
  if (!shown) socketsBlocked = 0;
  const text = notice(socketsBlocked >= FAILURES_TO_BLAME ? "blocked" : "offline");
  // Setting the same text again would make a screen reader repeat it.
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
  byId("offline").hidden = !shown;
  for (const loading of all(".loading")) loading.textContent = notice("loading");
}

/** Tries the server over HTTP after a socket that brought nothing. The answer also tells the player's language. */
export async function diagnoseSocket() {
  const answer = await api("GET", room && token() ? "/api/me" : "/healthz").catch(() => null);
  if (answer?.language) saveSetting("language", answer.language);
  if (byId("offline").hidden) return;
  socketsBlocked = answer === null ? 0 : socketsBlocked + 1;
  showConnectionNotice();
}
