/** Sends the host's search for a member of a crowded room. */

import { on } from "../lib/listeners.js";
import { listen, send } from "./connection.js";

function sendSearch() {
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("find"));
  if (field) send({ kind: "find", name: field.value });
}

export function setUpPeopleSearch() {
  on("input", "#find", sendSearch);
  listen("open", sendSearch);
}
