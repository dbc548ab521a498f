/**
 * Words the notices about the connection, which must be shown without the server.
 *
 * A room's page is sent before the server knows who asks for it, so it may be in the browser's language and not the
 * player's. Every page therefore holds the notices in every language.
 */

import { loadSetting, room, token } from "./session.js";

/**
 * @param {"loading" | "offline" | "blocked" | "unsent" | "unreachable"} name
 * @returns {string}
 */
export function notice(name) {
  const notices = JSON.parse(document.body.dataset.notices ?? "");
  const own = room && token() && notices[loadSetting("language") ?? ""];
  return (own || notices[document.documentElement.lang])[name];
}
