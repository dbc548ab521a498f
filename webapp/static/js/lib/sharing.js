/** Passes things on: `data-copy` to the clipboard, `data-share` to any app, and `data-invite` to a Telegram chat. */

import { api, on, toast } from "./page.js";
import { room } from "./session.js";
import { app, atLeast } from "./telegram.js";

document.documentElement.classList.toggle("shares", "share" in navigator);

/** @param {string} text @param {string} done */
async function copy(text, done) {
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

/** Its link seats a friend through the bot. @param {string} text */
const invitation = async (text) => chatPicker((await api("GET", `/api/rooms/${room}/invite`)).link, text);

/** Whether the player got to choose a chat for a message with a Join button. Not every app can send one. */
async function sendCard() {
  if (!atLeast("8.0")) return false;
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

on("click", "[data-copy]", ({ dataset }) => copy(dataset.copy, dataset.copied));

on("click", "[data-invite]:not([data-share])", async ({ dataset }) => {
  // Safari allows a new tab only during the tap itself.
  const tab = open();
  if (!tab) return;
  tab.opener = null;
  try {
    tab.location = await invitation(dataset.text);
  } catch (error) {
    tab.close();
    throw error;
  }
});

on("click", "[data-share]", async ({ dataset }) => {
  const [url, text] = [new URL(dataset.share, location.origin).href, dataset.text];
  if (app && "invite" in dataset) (await sendCard()) || app.openTelegramLink(await invitation(text));
  else if (app) app.openTelegramLink(chatPicker(url, text));
  else if (navigator.share) await navigator.share({ url, text }).catch(() => {});
  else await copy(url, dataset.copied);
});
