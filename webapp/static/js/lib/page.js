/** What every page uses: DOM helpers, toasts, sheets, sprites, the language, and calls to the API. */

import { ignoreDoublePresses } from "./double_press.js";
import { forgetToken, initData, launchIsUnused, saveSetting, saveToken, token, tokenAccepted } from "./session.js";
import { app, haptic, setUpTelegram, updateBackButton } from "./telegram.js";

const REQUEST_TIMEOUT = 30_000;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Handles an event on every element that matches the selector, including elements that are added later.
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
  // Showing it again puts it above any sheet that has been opened since.
  element.togglePopover(false);
  element.togglePopover(true);
  if (bad) haptic("error");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 2000 + text.length * 40);
}

/** An error from the server, with a message for the player. */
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
 * @returns {Promise<any>} The parsed body if it is JSON, and otherwise its text.
 */
export async function api(method, path, body) {
  const headers = { Authorization: `Bearer ${token()}`, "Accept-Language": document.documentElement.lang };
  const unreachable = new Refusal({ error: "unreachable", message: document.body.dataset.unreachable ?? "" });
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT);
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(() => null);
  const json = response?.headers.get("Content-Type")?.includes("json");
  if (response?.ok) tokenAccepted();
  if (response?.ok) return json ? response.json() : response.text();
  const refusal = response && json ? new Refusal(await response.json()) : unreachable;
  if (refusal.code === "bad_token") forgetToken();
  throw refusal;
}

/** Signs in with Telegram's launch data and returns whether there is a token. Used data works only if the visitor `asked`. */
export async function signIn(asked = false) {
  if (!token() && initData && (asked || launchIsUnused())) saveToken((await api("POST", "/api/telegram", { init_data: initData })).token);
  return Boolean(token());
}

/**
 * Wraps an async function so that calls made while an earlier one is running share its result.
 * @template T
 * @param {(argument: T) => Promise<unknown>} work
 */
export function oneAtATime(work) {
  /** @type {Promise<unknown> | null} */
  let running = null;
  return (/** @type {T} */ argument) => (running ??= work(argument).finally(() => (running = null)));
}

/** Creates a guest with the name in the form's `nickname` field. */
export const signInAsGuest = oneAtATime(async (/** @type {HTMLFormElement} */ form) => {
  const guest = { name: new FormData(form).get("nickname"), language: document.documentElement.lang };
  saveToken((await api("POST", "/api/guests", guest)).token);
});

/** Saves the language, and reloads the page if it is in another. @param {string} language */
export function useLanguage(language) {
  saveSetting("language", language);
  if (language === document.documentElement.lang) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** @param {string} id */
export function openSheet(id) {
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  updateBackButton();
}

/** Every page's entry script calls this first. */
export function setUpPage() {
  ignoreDoublePresses();
  setUpTelegram();

  on("click", "[data-open]", (button) => openSheet(button.dataset.open));
  on("click", "[data-close]:not([data-confirm])", (button) => button.closest("dialog").close());
  on("click", "dialog", (dialog, event) => {
    const { top, left, right, bottom } = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (event.target === dialog && (y < top || y > bottom || x < left || x > right)) dialog.close();
  });
  document.addEventListener("close", updateBackButton, true);

  on("click", "[data-back]", (_, event) => {
    // With no earlier page in the history, the link's own address is followed.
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
    useLanguage(language);
  });

  // Sprites are inserted into the page, so that the server's HTML can refer to a picture by its id alone.
  for (const link of all("link[data-sprite]")) {
    fetch(/** @type {HTMLLinkElement} */ (link).href)
      .then((response) => response.text())
      .then((svg) => document.body.insertAdjacentHTML("beforeend", `<div class="sprite" aria-hidden="true">${svg}</div>`))
      .catch(() => {});
  }
}
