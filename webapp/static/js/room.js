/** The room page: getting in, the chat and the log, hints, and inviting others. */

import { picture, sound, toggleSound } from "./effects.js";
import "./forms.js";
import { Refusal, all, api, byId, forgetToken, on, recall, remember, signIn, signInAsGuest, toast, token } from "./page.js";
import { wipe } from "./regions.js";
import { headStart, initData, room as code } from "./session.js";
import { follow, listen, send, unfollow } from "./table.js";
import { app, atLeast, haptic } from "./telegram.js";

const LINES_KEPT = 1000;
const root = document.documentElement;

// Getting in

/** @type {boolean | null} How to join, if not yet a member. A reconnection never joins. */
let play = false;

/** @param {typeof headStart} [call] */
function enter(call) {
  byId("door").hidden = true;
  follow(`/r/${code}/live`, () => ({ token: token(), play }), call);
}

/** @param {string} [reason] */
function showDoor(reason) {
  wipe();
  if (reason) byId("door-reason").textContent = reason;
  byId("door").hidden = false;
  // Inside Telegram nobody becomes a guest: they would be a second person beside themselves in the chat.
  const relaunch = Boolean(initData && !token());
  byId("door-ways").hidden = relaunch;
  byId("door-telegram").hidden = !relaunch;
  byId("door-name").hidden = Boolean(token());
  all("#door input")[0].toggleAttribute("disabled", Boolean(token()));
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

on("submit", "#door form", async (form, event) => {
  event.preventDefault();
  play = event.submitter?.value === "play";
  if (!token()) await signInAsGuest(form);
  enter();
});

on("click", "#door-telegram", (_, event) => {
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

// The chat and the log

/** @param {{type: string, line: string, speaker?: string, character?: string}} cue */
function lineFor({ type, line, speaker, character }) {
  const item = document.createElement("li");
  item.dataset.type = type;
  const text = Object.assign(document.createElement("p"), { textContent: line });
  if (speaker) {
    text.prepend(Object.assign(document.createElement("b"), { textContent: speaker }));
    const face = item.appendChild(Object.assign(document.createElement("span"), { className: "portrait" }));
    face.append(picture(character ?? "eye"));
  }
  item.append(text);
  return item;
}

const feedInSight = new IntersectionObserver((entries) => {
  if (!entries.at(-1)?.isIntersecting) return;
  send({ kind: "recall" });
  delete byId("talk-button").dataset.unread;
});

listen("open", () => {
  byId("feed").replaceChildren();
  feedInSight.disconnect();
  feedInSight.observe(byId("talk-sheet"));
});

listen("earlier", (/** @type {any[]} */ cues) => byId("feed").prepend(...cues.filter(({ line }) => line).map(lineFor)));

listen("event", (cue) => {
  if (!cue.line) return;
  for (const [list, kept] of /** @type {const} */ ([[byId("feed"), LINES_KEPT], [byId("announcer"), 10]])) {
    list.append(list.id === "feed" ? lineFor(cue) : lineFor(cue).lastChild ?? "");
    if (list.childElementCount > kept) list.firstChild?.remove();
  }
  const { dataset } = byId("talk-button");
  if (cue.speaker && !byId("feed").checkVisibility()) dataset.unread = String(Math.min(99, Number(dataset.unread ?? 0) + 1));
});

// Hints, and the call to move

function learn() {
  for (const hint of all("[data-hint][data-live]")) remember(hint.id, "learnt");
  showHints();
}

function showHints() {
  for (const hint of all("[data-hint]")) hint.toggleAttribute("data-live", !recall(hint.id));
}

on("click", "[data-learn]", learn);
on("click", "[data-region=moves] button:is([data-key], :not([type], [data-open]))", (button) => {
  // Not hidden yet: the move is still on its way, and nothing should shift under the finger.
  if (!button.disabled) for (const hint of all("[data-hint]")) remember(hint.id, "learnt");
});

let awaited = false;

listen("painted", () => {
  showHints();
  const yours = Boolean(document.querySelector(".prompt.yours"));
  if (yours && !awaited) {
    sound("turn");
    haptic("warning");
  }
  awaited = yours;
});

on("click", "[data-sound].sound", toggleSound);

// Inviting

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

/** @param {string} text */
async function telegramShareLink(text) {
  const { link } = await api("GET", `/api/rooms/${code}/invite`);
  return `https://t.me/share/url?url=${encodeURIComponent(link)}&text=${encodeURIComponent(text)}`;
}

on("click", "[data-copy]", ({ dataset }) => copy(dataset.copy, dataset.copied));
on("click", "[data-invite]", async ({ dataset }) => open(await telegramShareLink(dataset.text), "_blank", "noopener"));
on("click", "[data-share]", async ({ dataset: { share: url, text, copied } }) => {
  if (atLeast("8.0")) app.shareMessage((await api("POST", `/api/rooms/${code}/share`)).id);
  else if (app) app.openTelegramLink(await telegramShareLink(text));
  else if (navigator.share) await navigator.share({ url, text }).catch(() => {});
  else await copy(url, copied);
});

// Once every script of the page has run, so that none misses the first frame.
addEventListener("DOMContentLoaded", () => (headStart ? enter(headStart) : arrive()));
