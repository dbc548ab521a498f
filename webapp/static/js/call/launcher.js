/** Loads the call's code when the player presses Join, or when a reload interrupted their call. */

import { byId } from "../lib/dom.js";
import { on } from "../lib/listeners.js";
import { room, tabStorage } from "../lib/session.js";
import { listen } from "../room/connection.js";
import { sheetContents } from "../room/sheet_contents.js";

/** Milliseconds. Whoever comes back later than this does not expect an open microphone. */
const REJOIN_WITHIN = 60_000;
const STORAGE_KEY = `call:${room}`;

/** Saves this tab's state in the call, so that it can rejoin after a reload. @param {object | null} state */
const saveState = (state) => (tabStorage[STORAGE_KEY] = JSON.stringify({ state, at: Date.now() }));

let loaded = false;

/** @param {object} wanted */
async function join(wanted) {
  const [call] = await Promise.all([import("./call.js"), room && sheetContents()]);
  if (!loaded) call.setUpCall(saveState);
  loaded = true;
  await call.join(wanted);
}

function rejoin() {
  const { state, at } = JSON.parse(tabStorage[STORAGE_KEY] ?? "{}");
  if (!byId("call-roster")) return;
  if (!room && new URLSearchParams(location.search).has("call")) join({});
  else if (room && state && Date.now() - at < REJOIN_WITHIN) join(state);
}

export function setUpLauncher() {
  on("click", "[data-join]", () => join({ mic: true }));
  new Promise((resolve) => listen("open", resolve)).then(rejoin);
}
