/** Keeps what has been ticked or typed in the tab's storage, so that it outlasts a pause, a debt and a reload. */

import { unsent } from "./outbox.js";
import { tab } from "../lib/session.js";
import { listen } from "./connection.js";

const MOST_KEPT = 10;

/** @returns {[string, object][]} The latest last. */
const drafts = () => JSON.parse(tab[unsent("drafts")] || "[]");

/** A form with an id, such as the chat's, outlasts its keys. @param {HTMLElement} form */
const nameOf = (form) => form.id || form.dataset.key;

/** @param {HTMLElement} form */
export const draftOf = (form) => drafts().find(([name]) => name === nameOf(form))?.[1];

/** @param {HTMLElement} form @param {object} values */
export function keepDraft(form, values) {
  const others = drafts().filter(([name]) => name !== nameOf(form));
  tab[unsent("drafts")] = JSON.stringify([...others, [nameOf(form), values]].slice(-MOST_KEPT));
}

listen("refused", () => (tab[unsent("drafts")] = ""));
