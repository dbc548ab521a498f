/** The room page: signs the visitor in, shows the join form if that is needed, and handles leaving. */

import { Refusal, all, byId, on, setUpPage, signIn, signInAsGuest, toast } from "../lib/page.js";
import { earlySocket, forgetToken, initData, room as code, saveSetting, token } from "../lib/session.js";
import { app } from "../lib/telegram.js";
import { setUpChat } from "../room/chat.js";
import { connect, disconnect, listen, setUpConnection } from "../room/connection.js";
import { setUpCountdown } from "../room/countdown.js";
import { setUpEffects } from "../room/effects.js";
import { setUpForms } from "../room/forms.js";
import { setUpGuide } from "../room/guide.js";
import { discardMoves, setUpOutbox } from "../room/outbox.js";
import { clearRegions } from "../room/regions.js";

const root = document.documentElement;

/** @type {boolean | null} Whether a new member takes a seat or watches. It is null on a reconnection, which never joins. */
let play = false;

/** @param {typeof earlySocket} [socket] */
function enter(socket) {
  byId("join").hidden = true;
  connect(`/r/${code}/live`, () => ({ token: token(), play }), socket);
}

/** @param {string} [reason] */
function showJoinForm(reason) {
  clearRegions();
  if (reason) byId("join-reason").textContent = reason;
  byId("join").hidden = false;
  // Inside Telegram nobody becomes a guest: that would give them a second account beside their Telegram one.
  const relaunch = Boolean(initData && !token());
  byId("join-ways").hidden = relaunch;
  byId("join-telegram").hidden = !relaunch;
  byId("join-name").hidden = Boolean(token());
  all("#join input")[0].toggleAttribute("disabled", Boolean(token()));
}

async function signInAndEnter() {
  try {
    if (await signIn()) enter();
    else showJoinForm();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "unreachable") setTimeout(signInAndEnter, 2000);
    else showJoinForm(error.message);
    byId("offline").hidden = error.code !== "unreachable";
  }
}

setUpPage();
setUpConnection();
setUpCountdown();
setUpOutbox();
setUpEffects();
setUpForms();
setUpGuide();
setUpChat();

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
    signInAndEnter();
  } else {
    showJoinForm(message);
  }
});

listen("language", (language) => (root.lang = saveSetting("language", language)));

listen("played", (key) => {
  if (!key.includes(".leave.")) return;
  discardMoves();
  disconnect();
  history.replaceState(null, "");
  location.assign(`/?lang=${root.lang}`);
});

// A hidden code leaves the address bar too. After a reload, the front page sends the player back here.
listen("rendered", () => {
  const hidden = Boolean(document.querySelector("[data-hide-code]"));
  const path = hidden ? "/" : `/r/${code}`;
  if (location.pathname !== path) history.replaceState(hidden ? { room: code } : null, "", path + location.hash);
});

// This waits for the game's script, so that it does not miss the first frame.
addEventListener("DOMContentLoaded", () => (earlySocket ? enter(earlySocket) : signInAndEnter()));
