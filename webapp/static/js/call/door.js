/** All of the call that a page loads unasked. The rest comes with the tap. */

import { on } from "../page.js";

const root = document.documentElement;

/** Where a tab notes that it is in the call, so that a reload goes back in. */
export const NOTE = `call:${root.dataset.room}`;

const call = () => import("./call.js");

on("click", "[data-join]", async () => (await call()).join({ mic: true }));

if (root.classList.contains("stream")) {
  if (new URLSearchParams(location.search).has("call")) call().then(({ join }) => join({}));
} else {
  try {
    const before = JSON.parse(sessionStorage[NOTE] || "null");
    if (before) call().then(({ join }) => join(before));
  } catch {
    // A framed page may be denied storage.
  }
}
