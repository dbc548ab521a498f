/** The room page: signs the visitor in, shows the join form if that is needed, and handles leaving. */

import { setUpLauncher } from "../call/launcher.js";
import { Refusal, signIn } from "../lib/api.js";
import { all, byId } from "../lib/dom.js";
import { signInAsGuest } from "../lib/guest.js";
import { on } from "../lib/listeners.js";
import { goToPage, replaceAddress } from "../lib/navigation.js";
import { setUpPage } from "../lib/page.js";
import { earlySocket, forgetToken, initData, room as code, saveSetting, token } from "../lib/session.js";
import { setUpSharing } from "../lib/sharing.js";
import { app } from "../lib/telegram.js";
import { toast } from "../lib/toast.js";
import { setUpChat } from "../room/chat.js";
import { connect, disconnect, listen } from "../room/connection.js";
import { showConnectionNotice } from "../room/connection_notice.js";
import { setUpForms } from "../room/forms.js";
import { setUpGuesses } from "../room/guesses.js";
import { setUpGuide } from "../room/guide.js";
import { discardMoves, setUpOutbox } from "../room/outbox.js";
import { setUpPeopleSearch } from "../room/people_search.js";
import { setUpProfile } from "../room/profile.js";
import { clearRegions } from "../room/regions.js";
import { setUpSheetContents } from "../room/sheet_contents.js";
import { setUpTable } from "../room/table.js";

const root = document.documentElement;

/** @type {boolean | null} Whether a new member takes a seat or watches. It is null on a reconnection, which never joins. */
let play = false;

/** @param {typeof earlySocket} [socket] */
function enter(socket) {
  byId("join").hidden = true;
  connect(`/r/${code}/live`, () => ({ token: token(), play }), socket);
}

/** @param {string} [reason] @param {boolean} [barred] Whether asking again would get the same refusal. */
function showJoinForm(reason, barred = false) {
  clearRegions();
  if (reason) byId("join-reason").textContent = reason;
  byId("join").hidden = false;
  // Inside Telegram nobody becomes a guest: that would give them a second account beside their Telegram one.
  const relaunch = Boolean(initData && !token());
  byId("join-ways").hidden = relaunch || barred;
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
    showConnectionNotice(error.code === "unreachable");
  }
}

setUpPage();
setUpTable();
setUpOutbox();
setUpForms();
setUpGuide();
setUpChat();
setUpSheetContents();
setUpSharing();
setUpProfile();
setUpPeopleSearch();
setUpGuesses();
setUpLauncher();
showConnectionNotice(false);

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

listen("refused", ({ error, message, table }) => {
  if (error === "moved") {
    followTo(table);
  } else if (error === "table_full") {
    toast(message);
    play = false;
    enter();
  } else if (error === "bad_token") {
    forgetToken();
    signInAndEnter();
  } else {
    showJoinForm(message, ["removed", "locked", "daily_unplayed"].includes(error));
  }
});

listen("language", (language) => (root.lang = saveSetting("language", language)));

listen("played", (key) => {
  if (!key.includes(".leave.")) return;
  discardMoves();
  disconnect();
  replaceAddress(location.href, { room: null });
  goToPage(`/?lang=${root.lang}`);
});

// A large group's lobby has split into tables, and this player's is another.
/** @param {string} table */
function followTo(table) {
  discardMoves();
  disconnect();
  goToPage(`/r/${table}${location.search}${location.hash}`, { replace: true });
}

listen("moved", followTo);

// A hidden code leaves the address bar too. After a reload, the front page sends the player back here.
function updateAddress() {
  const hidden = Boolean(document.querySelector("[data-hide-code]"));
  const path = hidden ? "/" : `/r/${code}`;
  if (location.pathname !== path) replaceAddress(path + location.hash, { room: hidden ? code : null });
}

listen("rendered", updateAddress);
// Back from a sheet returns to an entry of the history that may be older than the hiding.
addEventListener("popstate", updateAddress);

// This waits for the game's script, so that it does not miss the first frame.
addEventListener("DOMContentLoaded", () => (earlySocket ? enter(earlySocket) : signInAndEnter()));
