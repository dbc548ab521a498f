/** The front page: creates and joins rooms, lists the visitor's tables, and follows a Mini App launch to its room. */

import { Refusal, api, signIn } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { signInAsGuest } from "../lib/guest.js";
import { useLanguage } from "../lib/language.js";
import { on, oneAtATime } from "../lib/listeners.js";
import { goToPage } from "../lib/navigation.js";
import { setUpPage } from "../lib/page.js";
import { fragment, initData, justLaunched, loadSetting, token } from "../lib/session.js";
import { openSheet } from "../lib/sheets.js";
import { toast } from "../lib/toast.js";

const LOADING_TIMEOUT = 10_000;
const language = document.documentElement.lang;

/** @param {string} code */
const roomAddress = (code) => `/r/${encodeURIComponent(code)}?lang=${language}${fragment}`;

/** @type {() => Promise<string>} The action that waits for the visitor's name. It returns the room's code. */
let pendingAction;

const goTo = oneAtATime(async (/** @type {typeof pendingAction} */ enter) => {
  pendingAction = enter;
  if (!(await signIn(true))) return openSheet("naming");
  goToPage(roomAddress(await enter()));
  // This page takes presses until the room's has loaded, and another press would make another room.
  await new Promise((resolve) => {
    addEventListener("pageshow", resolve);
    setTimeout(resolve, LOADING_TIMEOUT);
  });
});

setUpPage();

on("click", "[data-game]", ({ dataset }) =>
  goTo(async () => {
    // A game against computers has no clock, so that a newcomer has time to read the hints.
    const options = "now" in dataset ? { ...JSON.parse(dataset.now), seconds: 0 } : {};
    const { code, choices } = await api("POST", "/api/rooms", { game: dataset.game, options });
    const start = choices.find((/** @type {any} */ { verb }) => verb === "start");
    if ("now" in dataset) await api("POST", `/api/rooms/${code}/moves`, { key: start.key });
    return code;
  }),
);

on("click", "[data-daily]", ({ dataset }) =>
  goTo(async () => (await api("POST", "/api/rooms", { game: dataset.daily, options: { daily: true } })).code),
);

on("submit", "#entry", (form, event) => {
  event.preventDefault();
  // The server ignores the space, which keeps a browser from reading "." or ".." as a step in the path.
  const path = `/api/rooms/${encodeURIComponent(` ${form.code.value}`)}/join`;
  return goTo(async () => {
    const screen = await api("POST", path, { play: true }).catch((refusal) => {
      if (refusal.code !== "table_full") throw refusal;
      return api("POST", path, { play: false });
    });
    return screen.code;
  });
});

on("submit", "#naming form", async (form, event) => {
  event.preventDefault();
  await signInAsGuest(form);
  form.closest("dialog").close();
  await goTo(pendingAction);
});

async function loadVisitor() {
  if (await signIn()) {
    const [me, tables] = await Promise.all([api("GET", "/api/me"), api("GET", `/tables?lang=${language}`)]);
    byId("tables").innerHTML = tables;
    useLanguage(me.language);
  } else if (!location.search.includes("lang=")) {
    useLanguage(loadSetting("language") ?? language);
  }
}

// Only the first page of a launch redirects, so that the player can come back here from the room.
const launched =
  justLaunched &&
  (new URLSearchParams(initData).get("start_param") ?? new URLSearchParams(location.search).get("tgWebAppStartParam"));
const room = history.state?.room ?? launched;

if (room) goToPage(roomAddress(room), { replace: true });
else
  loadVisitor().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "bad_token" || token()) toast(error.message, true);
  });
