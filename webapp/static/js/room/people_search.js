/** Sends the host's search for a member of a crowded room. */

import { on } from "../lib/listeners.js";
import { listen, send } from "./connection.js";

function find() {
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("find"));
  if (field) send({ kind: "find", name: field.value });
}

export default function setUpPeopleSearch() {
  on("input", "#find", find);
  listen("open", find);
}
