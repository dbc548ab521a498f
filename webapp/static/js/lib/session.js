/**
 * Who is here: the launch data, the token, and the socket that it opens.
 *
 * It imports nothing and runs as soon as it arrives, so a returning player's table is already on its way
 * while the rest of the page loads.
 */

/** A framed page may be denied storage. It then remembers only until it is closed. */
function storage(/** @type {"localStorage" | "sessionStorage"} */ name) {
  try {
    return window[name];
  } catch {
    return /** @type {Record<string, string>} */ ({});
  }
}

const device = storage("localStorage");
export const tab = storage("sessionStorage");

/** @param {string} name @returns {string | undefined} */
export const recall = (name) => device[`nottingham:${name}`];

/** @param {string} name @param {string} value */
export const remember = (name, value) => (device[`nottingham:${name}`] = value);

/** Only the first page of a launch has Telegram's fragment in its address. */
export const justLaunched = location.hash.includes("tgWebAppData=");
if (justLaunched) tab.launch = location.hash;

/** @type {string} */
export const fragment = tab.launch ?? "";
export const launch = new URLSearchParams(fragment.slice(1));

/** Empty outside Telegram. */
export const initData = launch.get("tgWebAppData") ?? "";

// One device may hold several Telegram accounts, and a guest beside them.
const account = /"id":\s*(\d+)/.exec(new URLSearchParams(initData).get("user") ?? "")?.[1] ?? "guest";

export const { room } = document.documentElement.dataset;

// A seat brought over from another browser counts at its own table, and on the pages opened from there, such as
// a record. Those follow the last table or front page of this tab or, in a new tab, of this browser.
if (room || ["/", "/open"].includes(location.pathname)) {
  tab.brought = remember("brought", room && recall(`token:${room}`) ? room : "");
}
const TOKEN = `token:${(!initData && (tab.brought ??= recall("brought") ?? "")) || account}`;

export const token = () => recall(TOKEN) ?? "";

/** Notes that the server has accepted the token since this launch of the Mini App. */
export function tokenAccepted() {
  if (token()) tab.usedLaunch = initData;
}

/** Whether launch data may sign someone in unasked. If a token has worked since the launch, its owner was forgotten. */
export const launchIsUnused = () => tab.usedLaunch !== initData;

/** @param {string} issued */
export function keepToken(issued) {
  remember(TOKEN, issued);
  tokenAccepted();
}

export const forgetToken = () => keepToken("");

/**
 * A socket that says hello by itself, and holds what it hears until `onmessage` is replaced.
 * @param {string} path
 * @param {object} hello
 */
export function dial(path, hello) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  /** @type {MessageEvent[]} */
  const backlog = [];
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = (message) => backlog.push(message);
  socket.addEventListener("message", ({ data }) => JSON.parse(data).error || tokenAccepted(), { once: true });
  return { socket, backlog };
}

export const headStart = room && token() ? dial(`/r/${room}/live`, { token: token(), play: false }) : undefined;
