/** The front page. */

import { Refusal, api, byId, on, oneAtATime, openSheet, signIn, signInAsGuest, speak, toast } from "../lib/page.js";
import { fragment, initData, justLaunched, recall, token } from "../lib/session.js";

const LOADING_PATIENCE = 10_000;
const language = document.documentElement.lang;

/** @param {string} code */
const roomAddress = (code) => `/r/${encodeURIComponent(code)}?lang=${language}${fragment}`;

/** @type {() => Promise<string>} What the player asked for before they had a name. It gives the room's code. */
let wish;

const goTo = oneAtATime(async (/** @type {typeof wish} */ enter) => {
  wish = enter;
  if (!(await signIn(true))) return openSheet("naming");
  location.assign(roomAddress(await enter()));
  // This page takes presses until the room's has loaded, and another press would make another room.
  await new Promise((resolve) => {
    addEventListener("pageshow", resolve);
    setTimeout(resolve, LOADING_PATIENCE);
  });
});

on("click", "[data-game]", ({ dataset }) =>
  goTo(async () => {
    // Computers do not mind waiting while a newcomer reads the hints.
    const options = "now" in dataset ? { ...JSON.parse(dataset.now), seconds: 0 } : {};
    const { code, choices } = await api("POST", "/api/rooms", { game: dataset.game, options });
    const start = choices.find((/** @type {any} */ { verb }) => verb === "start");
    if ("now" in dataset) await api("POST", `/api/rooms/${code}/moves`, { key: start.key });
    return code;
  }),
);

on("submit", "#entry", (form, event) => {
  event.preventDefault();
  const path = `/api/rooms/${encodeURIComponent(form.code.value)}/join`;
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
  await goTo(wish);
});

async function greet() {
  if (await signIn()) {
    const [me, tables] = await Promise.all([api("GET", "/api/me"), api("GET", `/tables?lang=${language}`)]);
    byId("tables").innerHTML = tables;
    speak(me.language);
  } else if (!location.search.includes("lang=")) {
    speak(recall("language") ?? language);
  }
}

// A launch names its room once: coming back here from that room must not bounce into it again.
const launched =
  justLaunched &&
  (new URLSearchParams(initData).get("start_param") ?? new URLSearchParams(location.search).get("tgWebAppStartParam"));
const room = history.state?.room ?? launched;

if (room) location.replace(roomAddress(room));
else
  greet().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "bad_token" || token()) toast(error.message, true);
  });
