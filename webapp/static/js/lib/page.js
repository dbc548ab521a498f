/** What every page has: its art, sheets, toasts, language, and the API. */

import "./double_press.js";
import { forgetToken, initData, keepToken, launchIsUnused, remember, token, tokenAccepted } from "./session.js";
import { app, haptic, showBackButton } from "./telegram.js";

const REQUEST_PATIENCE = 30_000;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Listens on the whole page, since elements come and go.
 * @param {string} type
 * @param {string} selector
 * @param {(element: any, event: any) => unknown} listener May reject with a `Refusal`, which is shown.
 */
export function on(type, selector, listener) {
  document.addEventListener(type, async (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    try {
      if (element) await listener(element, event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message, true);
    }
  });
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text, bad = false) {
  const element = byId("toast");
  element.textContent = text;
  element.classList.toggle("bad", bad);
  // Shown anew, so that it lies above a sheet opened since.
  element.togglePopover(false);
  element.togglePopover(true);
  if (bad) haptic("error");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 2000 + text.length * 40);
}

export class Refusal extends Error {
  /** @param {{error: string, message: string}} answer */
  constructor({ error, message }) {
    super(message);
    this.code = error;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} JSON as its value, and anything else as text.
 */
export async function api(method, path, body) {
  const headers = { Authorization: `Bearer ${token()}`, "Accept-Language": document.documentElement.lang };
  const unreachable = new Refusal({ error: "unreachable", message: document.body.dataset.unreachable ?? "" });
  const signal = AbortSignal.timeout(REQUEST_PATIENCE);
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(() => null);
  const json = response?.headers.get("Content-Type")?.includes("json");
  if (response?.ok) tokenAccepted();
  if (response?.ok) return json ? response.json() : response.text();
  const refusal = response && json ? new Refusal(await response.json()) : unreachable;
  if (refusal.code === "bad_token") forgetToken();
  throw refusal;
}

/** Whether there is a token now. Launch data that has been used signs nobody in again unless they `asked`. */
export async function signIn(asked = false) {
  if (!token() && initData && (asked || launchIsUnused())) keepToken((await api("POST", "/api/telegram", { init_data: initData })).token);
  return Boolean(token());
}

/**
 * Calls that are made while the server is still answering an earlier one share its outcome.
 * @template T
 * @param {(argument: T) => Promise<unknown>} work
 */
export function oneAtATime(work) {
  /** @type {Promise<unknown> | null} */
  let running = null;
  return (/** @type {T} */ argument) => (running ??= work(argument).finally(() => (running = null)));
}

/** The form has a field `nickname`. */
export const signInAsGuest = oneAtATime(async (/** @type {HTMLFormElement} */ form) => {
  const guest = { name: new FormData(form).get("nickname"), language: document.documentElement.lang };
  keepToken((await api("POST", "/api/guests", guest)).token);
});

/** Loads this page again if it is not in this language. @param {string} language */
export function speak(language) {
  remember("language", language);
  if (language === document.documentElement.lang) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** @param {string} id */
export function openSheet(id) {
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  showBackButton();
}

on("click", "[data-open]", (button) => openSheet(button.dataset.open));
on("click", "[data-close]:not([data-confirm])", (button) => button.closest("dialog").close());
on("click", "dialog", (dialog, event) => {
  const { top, left, right, bottom } = dialog.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  if (event.target === dialog && (y < top || y > bottom || x < left || x > right)) dialog.close();
});
document.addEventListener("close", showBackButton, true);

on("click", "[data-back]", (_, event) => {
  // Opened from a table, this page leads back to it. Opened by itself, it leads where the link says.
  if (history.length === 1) return;
  event.preventDefault();
  history.back();
});

// A web view has no tabs, and a picture opened in it would leave no way back.
on("click", "a[target=_blank]", (link, event) => {
  if (!app) return;
  event.preventDefault();
  app.openLink(link.href);
});

if (frameElement) {
  document.documentElement.classList.add("framed");
  on("keydown", "html:not(:has(dialog[open]))", (_, { key }) => key === "Escape" && frameElement?.closest("dialog")?.close());
}

on("click", "[data-language]", async ({ dataset: { language } }) => {
  if (token()) await api("PATCH", "/api/me", { language });
  speak(language);
});

// Sprites are set into the page so that each picture in a frame costs only its name.
for (const link of all("link[data-sprite]")) {
  fetch(/** @type {HTMLLinkElement} */ (link).href)
    .then((response) => response.text())
    .then((svg) => document.body.insertAdjacentHTML("beforeend", `<div class="sprite" aria-hidden="true">${svg}</div>`))
    .catch(() => {});
}
