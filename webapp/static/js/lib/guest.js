/** Signs a visitor in as a new guest. */

import { api } from "./api.js";
import { oneAtATime } from "./listeners.js";
import { saveToken } from "./session.js";

/** Creates a guest with the name in the form's `nickname` field. */
export const signInAsGuest = oneAtATime(async (/** @type {HTMLFormElement} */ form) => {
  const guest = { name: new FormData(form).get("nickname"), language: document.documentElement.lang };
  saveToken((await api("POST", "/api/guests", guest)).token);
});
