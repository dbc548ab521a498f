/** Replaces the room page for an IP address that has tried too many wrong codes. Members are redirected to their room. */

import { Refusal, api, signIn } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { goToPage } from "../lib/navigation.js";
import { setUpPage } from "../lib/page.js";
import { room } from "../lib/session.js";

/** Redirects a member to the room with a pass, and returns whether it did. */
async function enter() {
  if (!(await signIn())) return false;
  const { pass } = await api("GET", `/r/${room}/pass`);
  const address = new URL(location.href);
  if (address.searchParams.get("pass") === pass) return false;
  address.searchParams.set("pass", pass);
  goToPage(address, { replace: true });
  return true;
}

async function tryToEnter() {
  try {
    byId("refusal").hidden = await enter();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("refusal").hidden = false;
    if (error.code === "unreachable" || error.code === "not_saved") setTimeout(tryToEnter, 2000);
  }
}

setUpPage();
tryToEnter();
