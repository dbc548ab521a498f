/** Handles the sharing buttons: `data-copy` (the clipboard), `data-share` (any app) and `data-invite` (a Telegram chat). */

import { api } from "./api.js";
import { on } from "./listeners.js";
import { room } from "./session.js";
import { app, supportsVersion } from "./telegram.js";
import { toast } from "./toast.js";

/** @param {string} text @param {string} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // There is no clipboard on plain HTTP, nor in some frames.
    prompt("", text);
  }
}

/** @param {string} url @param {string} text */
const chatPicker = (url, text) => `https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;

/** The address of Telegram's chat picker, with a link that seats a friend through the bot. @param {string} text */
const invitationPicker = async (text) => chatPicker((await api("GET", `/api/rooms/${room}/invite`)).link, text);

/** Asks Telegram to share a message with a Join button. Returns false if this version of the app cannot. */
async function shareInvitation() {
  if (!supportsVersion("8.0")) return false;
  const { id } = await api("POST", `/api/rooms/${room}/share`);
  return new Promise((resolve) => {
    /** @param {{error: string}} [failure] */
    function settle(failure) {
      for (const event of ["shareMessageSent", "shareMessageFailed"]) app.offEvent(event, settle);
      resolve(!failure || failure.error === "USER_DECLINED");
    }
    for (const event of ["shareMessageSent", "shareMessageFailed"]) app.onEvent(event, settle);
    app.shareMessage(id);
  });
}

export function setUpSharing() {
  document.documentElement.classList.toggle("shares", "share" in navigator);

  on("click", "[data-copy]", ({ dataset }) => copy(dataset.copy, dataset.copied));

  on("click", "[data-invite]:not([data-share])", async ({ dataset }) => {
    // Safari allows a new tab only during the tap itself.
    const popup = open();
    if (!popup) return;
    popup.opener = null;
    try {
      popup.location = await invitationPicker(dataset.text);
    } catch (error) {
      popup.close();
      throw error;
    }
  });

  on("click", "[data-share]", async ({ dataset }) => {
    const [url, text] = [new URL(dataset.share, location.origin).href, dataset.text];
    if (app && "invite" in dataset) (await shareInvitation()) || app.openTelegramLink(await invitationPicker(text));
    else if (app) app.openTelegramLink(chatPicker(url, text));
    else if (navigator.share) await navigator.share({ url, text }).catch(() => {});
    else await copy("withText" in dataset ? `${text}\n${url}` : url, dataset.copied);
  });
}
