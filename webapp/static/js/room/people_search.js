/** The host's search for someone in a crowd. */

import { on } from "../lib/page.js";
import { listen, send } from "./connection.js";

function find() {
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("find"));
  if (field) send({ kind: "find", name: field.value });
}

on("input", "#find", find);
listen("open", find);
