/**
 * Holds the visitor's identity (Telegram's launch data and the token), the browser's storage, and opens sockets.
 *
 * Every page loads this module first and runs it as soon as it arrives. It imports nothing, so a returning
 * player's socket is already opening while the rest of the page loads.
 */

const PASSED_ON = "nottingham:";

/** What the previous page passed on, or else what this page held before a reload. */
function recall() {
  if (frameElement) return /** @type {any} */ (parent).storageInMemory;
  const passed = window.name.startsWith(PASSED_ON) && JSON.parse(window.name.slice(PASSED_ON.length));
  return passed || history.state?.storage || { device: {}, tab: {} };
}

/** @type {{device: Record<string, string>, tab: Record<string, string>} | undefined} Stands in for storage that is denied, as in some iframes. */
let memory;

/** @returns {Record<string, string>[]} */
function openStorage() {
  try {
    // Reading a property fails too in a web view whose storage is null.
    void (localStorage.length + sessionStorage.length);
    return [localStorage, sessionStorage];
  } catch {
    const { device, tab } = (memory = /** @type {any} */ (window).storageInMemory = recall());
    window.name = "";
    return [device, tab];
  }
}

const [deviceStorage, storageOfTab] = openStorage();
export const tabStorage = storageOfTab;

/** Keeps `memory` in this entry of the history, which outlasts a reload and which no other site can read. */
const keepMemory = () => memory && history.replaceState({ ...history.state, storage: memory }, "");

/**
 * Passes `memory` to the next page in the window's name. Call it only on the way to a page of this site, which clears
 * the name: another site could read it.
 * @param {Window} leaving
 */
export function passStorageOn(leaving) {
  keepMemory();
  if (memory) leaving.name = PASSED_ON + JSON.stringify(memory);
}

// A page that comes back from the browser's cache gets back the name that it left with.
addEventListener("pageshow", ({ persisted }) => persisted && memory && (window.name = ""));

/** @param {string} name @returns {string | undefined} */
export const loadSetting = (name) => deviceStorage[`nottingham:${name}`];

/** @param {string} name @param {string} value */
export function saveSetting(name, value) {
  const changed = loadSetting(name) !== value;
  deviceStorage[`nottingham:${name}`] = value;
  // Safari limits how often the history may be written.
  if (changed) keepMemory();
  return value;
}

/** Only the first page of a launch has Telegram's fragment in its address. */
export const justLaunched = location.hash.includes("tgWebAppData=");
if (justLaunched) tabStorage.launch = location.hash;
keepMemory();

/** @type {string} */
export const fragment = tabStorage.launch ?? "";
export const launch = new URLSearchParams(fragment.slice(1));

/** Telegram's signed launch data. It is empty outside Telegram. */
export const initData = launch.get("tgWebAppData") ?? "";

// One device may hold several Telegram accounts, and a guest beside them.
const account = /"id":\s*(\d+)/.exec(new URLSearchParams(initData).get("user") ?? "")?.[1] ?? "guest";

export const { room } = document.documentElement.dataset;

// A token handed over from another browser is used in its own room and on the pages opened from there, such as the
// statistics. `brought` holds that room's code if this tab (or, in a new tab, this browser) was last in such a room.
if (room || ["/", "/open"].includes(location.pathname)) {
  tabStorage.brought = saveSetting("brought", room && loadSetting(`token:${room}`) ? room : "");
}
const TOKEN_KEY = `token:${(!initData && (tabStorage.brought ??= loadSetting("brought") ?? "")) || account}`;

export const token = () => loadSetting(TOKEN_KEY) ?? "";

/** Notes that the server has accepted the token since this launch of the Mini App. */
export function tokenAccepted() {
  if (token()) tabStorage.usedLaunch = initData;
}

/** Whether launch data may sign the visitor in automatically. A token that worked and is gone means a deleted account. */
export const launchIsUnused = () => tabStorage.usedLaunch !== initData;

/** @param {string} issued */
export function saveToken(issued) {
  saveSetting(TOKEN_KEY, issued);
  tokenAccepted();
}

export const forgetToken = () => saveToken("");

/**
 * Opens a socket that sends `hello` when it connects, and keeps messages in `backlog` until `onmessage` is replaced.
 * @param {string} path
 * @param {object} hello
 */
export function openSocket(path, hello) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  /** @type {MessageEvent[]} */
  const backlog = [];
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = (message) => backlog.push(message);
  socket.addEventListener("message", ({ data }) => JSON.parse(data).error || tokenAccepted(), { once: true });
  return { socket, backlog };
}

/** The room's socket, opened before the other scripts have loaded. */
export const earlySocket = room && token() ? openSocket(`/r/${room}/live`, { token: token(), play: false }) : undefined;
