/** The room page: getting in, and leaving. */

import "../room/forms.js";
import "../room/guide.js";
import { discard } from "../room/outbox.js";
import { Refusal, all, byId, on, signIn, signInAsGuest, toast } from "../lib/page.js";
import { wipe } from "../room/regions.js";
import { forgetToken, headStart, initData, remember, room as code, token } from "../lib/session.js";
import { follow, listen, unfollow } from "../room/connection.js";
import "../room/chat.js";
import { app } from "../lib/telegram.js";

const root = document.documentElement;

/** @type {boolean | null} How to join, if not yet a member. A reconnection never joins. */
let play = false;

/** @param {typeof headStart} [call] */
function enter(call) {
  byId("join").hidden = true;
  follow(`/r/${code}/live`, () => ({ token: token(), play }), call);
}

/** @param {string} [reason] */
function showDoor(reason) {
  wipe();
  if (reason) byId("join-reason").textContent = reason;
  byId("join").hidden = false;
  // Inside Telegram nobody becomes a guest: they would be a second person beside themselves in the chat.
  const relaunch = Boolean(initData && !token());
  byId("join-ways").hidden = relaunch;
  byId("join-telegram").hidden = !relaunch;
  byId("join-name").hidden = Boolean(token());
  all("#join input")[0].toggleAttribute("disabled", Boolean(token()));
}

async function arrive() {
  try {
    if (await signIn()) enter();
    else showDoor();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "unreachable") setTimeout(arrive, 2000);
    else showDoor(error.message);
    byId("offline").hidden = error.code !== "unreachable";
  }
}

on("submit", "#join form", async (form, event) => {
  event.preventDefault();
  play = event.submitter?.value === "play";
  if (!token()) await signInAsGuest(form);
  enter();
});

on("click", "#join-telegram", (_, event) => {
  if (!app) return;
  event.preventDefault();
  app.close();
});

listen("open", () => (play = null));

listen("refused", ({ error, message }) => {
  if (error === "table_full") {
    toast(message);
    play = false;
    enter();
  } else if (error === "bad_token") {
    forgetToken();
    arrive();
  } else {
    showDoor(message);
  }
});

listen("language", (language) => (root.lang = remember("language", language)));

listen("played", (key) => {
  if (!key.includes(".leave.")) return;
  discard();
  unfollow();
  history.replaceState(null, "");
  location.assign(`/?lang=${root.lang}`);
});

// A hidden code leaves the address bar too. After a reload, the front page sends the player back here.
listen("painted", () => {
  const hidden = Boolean(document.querySelector("[data-hide-code]"));
  const path = hidden ? "/" : `/r/${code}`;
  if (location.pathname !== path) history.replaceState(hidden ? { room: code } : null, "", path + location.hash);
});

// Once every script of the page has run, so that none misses the first frame.
addEventListener("DOMContentLoaded", () => (headStart ? enter(headStart) : arrive()));
