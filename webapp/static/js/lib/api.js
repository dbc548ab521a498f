/** Calls the server's API, and signs the visitor in. */

import { notice } from "./notices.js";
import { forgetToken, initData, launchIsUnused, saveToken, token, tokenAccepted } from "./session.js";

const REQUEST_TIMEOUT = 30_000;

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
  const unreachable = new Refusal({ error: "unreachable", message: notice("unreachable") });
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), REQUEST_TIMEOUT);
  const response = await fetch(path, { method, headers, signal: timeout.signal, body: JSON.stringify(body) }).catch(() => null);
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
