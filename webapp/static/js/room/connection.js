/**
 * Keeps the room's socket open, and passes each frame to the regions and to listeners.
 *
 * Other modules subscribe with `listen`. Each key of a frame is emitted with its value and the whole frame. So are
 * "open" (a new socket's first frame is on the page), "rendered" (regions were updated), "event" (one event),
 * "event:TYPE" (one event of that type) and "refused" (the server does not admit this viewer).
 */

import { openSocket } from "../lib/session.js";
import { app, onTelegramLoaded } from "../lib/telegram.js";
import { diagnoseSocket, showConnectionNotice } from "./connection_notice.js";
import { updateRegions } from "./regions.js";

/** The server counts a page as out of sight when it misses two heartbeats. */
const HEARTBEAT_INTERVAL = 5_000;
/** A page that nobody has touched for this long is not being looked at. */
const IDLE_AFTER = 60_000;
const ANSWER_TIMEOUT = 6_000;

/** @type {Map<string, ((value: any, frame: any) => void)[]>} */
const listeners = new Map();

/**
 * @param {string} name
 * @param {(value: any, frame: any) => void} listener
 */
export function listen(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/** @param {string} name @param {unknown} [value] @param {unknown} [frame] */
export function emit(name, value, frame) {
  for (const listener of listeners.get(name) ?? []) listener(value, frame);
}

/** @type {WebSocket | null} */
let socket = null;
/** @type {{path: string, hello: () => object} | null} Null while the page should have no socket. */
let target = null;
/** Whether the server has sent anything on this socket. */
let heard = false;
let admitted = false;
let failures = 0;
let reconnectTimer = 0;
let silenceTimer = 0;

/** Sends a message if the socket is ready, and returns whether it did. @param {object} message */
export function send(message) {
  if (admitted) socket?.send(JSON.stringify(message));
  return admitted;
}

/**
 * Connects, and reconnects after every loss of the network until the server refuses this viewer.
 * @param {string} path
 * @param {() => object} hello
 * @param {ReturnType<typeof openSocket>} [existing] A socket that is already open, or opening.
 */
export function connect(path, hello, existing) {
  target = { path, hello };
  replaceSocket(existing);
}

export function disconnect() {
  target = null;
  closeSocket();
}

function closeSocket() {
  clearTimeout(reconnectTimer);
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  heard = admitted = false;
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = null;
}

/** @param {ReturnType<typeof openSocket>} [existing] */
function replaceSocket(existing) {
  closeSocket();
  if (!target) return;
  const { socket: opened, backlog } = existing ?? openSocket(target.path, target.hello());
  socket = opened;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = reconnect;
  silenceTimer = setTimeout(reconnect, 3 * ANSWER_TIMEOUT);
  for (const { data } of backlog) receive(JSON.parse(data));
  if (socket?.readyState === WebSocket.CLOSED) reconnect();
}

/** Closes the socket and opens another after a delay. */
export function reconnect() {
  const silent = socket && !heard;
  closeSocket();
  if (!target) return;
  showConnectionNotice();
  if (silent) diagnoseSocket();
  // The delay is random, so that a restarted server does not get every page at once.
  reconnectTimer = setTimeout(() => replaceSocket(), Math.min(5000, 200 * 2 ** failures++) * (0.5 + Math.random()));
}

let lastInputAt = performance.now();

/** Focus is checked too, since a tab behind another window, or opened in the background, is not always `hidden`. */
const lookedAt = () =>
  !document.hidden && document.hasFocus() && app?.isActive !== false && performance.now() - lastInputAt < IDLE_AFTER;

/** Tells the server whether the page is being looked at. If no answer comes, the socket is dead and is replaced. */
function heartbeat() {
  if (send({ kind: "look", visible: lookedAt() })) silenceTimer ||= setTimeout(reconnect, ANSWER_TIMEOUT);
}

/** @param {any} frame */
function receive(frame) {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  heard = true;
  const first = !admitted;
  if (first && frame.error) {
    if (frame.error === "not_saved" || frame.error === "too_fast") return reconnect();
    disconnect();
    showConnectionNotice(false);
    return emit("refused", frame);
  }
  admitted = true;
  if (frame.regions) updateRegions(frame.regions);
  if (first) {
    failures = 0;
    showConnectionNotice(false);
    heartbeat();
    emit("open");
  }
  for (const [name, value] of Object.entries(frame)) emit(name, value, frame);
  if (frame.regions) emit("rendered");
  for (const cue of frame.events ?? []) {
    emit("event", cue);
    emit(`event:${cue.type}`, cue);
  }
}

const resync = () => (admitted ? heartbeat() : document.hidden || replaceSocket());

/** Starts the heartbeat, and checks the socket whenever the network or the page's visibility changes. */
export function setUpConnection() {
  document.addEventListener("visibilitychange", resync);
  addEventListener("online", resync);
  for (const type of ["focus", "blur"]) addEventListener(type, heartbeat);
  for (const type of ["pointermove", "pointerdown", "keydown", "wheel", "focus"]) {
    addEventListener(type, () => (lastInputAt = performance.now()), { capture: true, passive: true });
  }
  addEventListener("offline", reconnect);
  onTelegramLoaded(() => {
    app.onEvent("activated", resync);
    app.onEvent("deactivated", heartbeat);
  });
  setInterval(heartbeat, HEARTBEAT_INTERVAL);
}
