/** Stands in for a room's page at an address that has tried too many wrong codes. Members go on to their table. */

import { Refusal, api, byId, signIn } from "../lib/page.js";
import { room } from "../lib/session.js";

/** Whether the visitor is on their way to the table. */
async function enter() {
  if (!(await signIn())) return false;
  const { pass } = await api("GET", `/r/${room}/pass`);
  const address = new URL(location.href);
  if (address.searchParams.get("pass") === pass) return false;
  address.searchParams.set("pass", pass);
  location.replace(address);
  return true;
}

async function arrive() {
  try {
    byId("refusal").hidden = await enter();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("refusal").hidden = false;
    if (error.code === "unreachable" || error.code === "not_saved") setTimeout(arrive, 2000);
  }
}

arrive();
