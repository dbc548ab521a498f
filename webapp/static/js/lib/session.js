/**
 * Holds the visitor's identity (Telegram's launch data and the token), the browser's storage, and opens sockets.
 *
 * Every page loads this module first and runs it as soon as it arrives. It imports nothing, so a returning
 * player's socket is already opening while the rest of the page loads.
 */

/** A framed page may be denied storage. It then gets a plain object, which lasts until the page is closed. */
function storage(/** @type {"localStorage" | "sessionStorage"} */ name) {
  try {
    return window[name];
  } catch {
    return /** @type {Record<string, string>} */ ({});
  }
}

const deviceStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");

/** @param {string} name @returns {string | undefined} */
export const loadSetting = (name) => deviceStorage[`nottingham:${name}`];

/** @param {string} name @param {string} value */
export const saveSetting = (name, value) => (deviceStorage[`nottingham:${name}`] = value);

/** Only the first page of a launch has Telegram's fragment in its address. */
export const justLaunched = location.hash.includes("tgWebAppData=");
if (justLaunched) tabStorage.launch = location.hash;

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
