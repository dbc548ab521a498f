/** Fills the sheet with the player's name and portrait, and saves what they change. */

import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { on, oneAtATime } from "../lib/listeners.js";
import { room } from "../lib/session.js";
import { toast } from "../lib/toast.js";

async function loadProfile() {
  byId("profile").replaceChildren();
  byId("profile").innerHTML = await api("GET", `/r/${room}/profile?lang=${document.documentElement.lang}`);
}

const saveProfile = oneAtATime(async (/** @type {HTMLFormElement} */ form) => {
  const { value, defaultValue } = /** @type {HTMLInputElement} */ (form.querySelector("[name=name]"));
  // A name that was left alone is not sent, so that it goes on following Telegram's.
  await api("PATCH", "/api/me", { name: value === defaultValue ? null : value, character: new FormData(form).get("character") });
  form.closest("dialog")?.close();
  toast(form.dataset[form.querySelector(".taken :checked") ? "taken" : "saved"] ?? "");
});

export function setUpProfile() {
  on("click", "[data-open=profile-sheet]", loadProfile);

  on("submit", "#profile form", (form, event) => {
    event.preventDefault();
    return saveProfile(form);
  });
}
