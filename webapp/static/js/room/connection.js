/**
 * The live table: its socket, its regions and its countdown.
 *
 * Other modules follow it with `listen`. A key of a frame is heard with its value and the frame. Besides
 * those there are "open" (a new socket's first frame is on the page), "painted", "event" (one cue), each
 * cue's own type as "event:TYPE", and "refused" (the server will not have this viewer).
 */

import { all, byId } from "../lib/page.js";
import { paint } from "./regions.js";
import { dial } from "../lib/session.js";
import { app, loaded } from "../lib/telegram.js";

/** The server takes a page that has been silent for two of these to be out of sight. */
const PROBE_EVERY = 5_000;
/** A page that nobody has touched for this long is not being looked at. */
const IDLE_AFTER = 60_000;
const PROBE_PATIENCE = 6_000;
const HURRY_SECONDS = 10;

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
/** @type {{path: string, hello: () => object} | null} Null while there is no table to follow. */
let wanted = null;
let admitted = false;
let failures = 0;
let timer = 0;
let silence = 0;

/** Whether the message left. @param {object} message */
export function send(message) {
  if (admitted) socket?.send(JSON.stringify(message));
  return admitted;
}

/**
 * Follows a table until it is refused, through any loss of the network.
 * @param {string} path
 * @param {() => object} hello
 * @param {ReturnType<typeof dial>} [call] A socket that is already open, or opening.
 */
export function follow(path, hello, call) {
  wanted = { path, hello };
  connect(call);
}

export function unfollow() {
  wanted = null;
  hangUp();
}

function hangUp() {
  clearTimeout(timer);
  clearTimeout(silence);
  silence = 0;
  admitted = false;
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = null;
}

/** @param {ReturnType<typeof dial>} [call] */
function connect(call) {
  hangUp();
  if (!wanted) return;
  const { socket: opened, backlog } = call ?? dial(wanted.path, wanted.hello());
  socket = opened;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lose;
  silence = setTimeout(lose, 3 * PROBE_PATIENCE);
  for (const { data } of backlog) receive(JSON.parse(data));
  if (socket?.readyState === WebSocket.CLOSED) lose();
}

/** Replaces the socket. */
export function lose() {
  hangUp();
  if (!wanted) return;
  byId("offline").hidden = false;
  // Spread out, so that a restarted server does not get every page at once.
  timer = setTimeout(() => connect(), Math.min(5000, 200 * 2 ** failures++) * (0.5 + Math.random()));
}

let touched = performance.now();

/** A tab behind another window, or opened in the background, is not always `hidden`. */
const lookedAt = () =>
  !document.hidden && document.hasFocus() && app?.isActive !== false && performance.now() - touched < IDLE_AFTER;

/** Says whether the page is being looked at. The answer shows that the socket has not died without closing. */
function probe() {
  if (send({ kind: "look", visible: lookedAt() })) silence ||= setTimeout(lose, PROBE_PATIENCE);
}

/** @param {any} frame */
function receive(frame) {
  clearTimeout(silence);
  silence = 0;
  const first = !admitted;
  if (first && frame.error) {
    if (frame.error === "not_saved" || frame.error === "too_fast") return lose();
    unfollow();
    byId("offline").hidden = true;
    return emit("refused", frame);
  }
  admitted = true;
  if (frame.regions) {
    paint(frame.regions);
    for (const { dataset } of all("[data-module]")) import(dataset.module ?? "");
  }
  if (first) {
    failures = 0;
    byId("offline").hidden = true;
    probe();
    emit("open");
  }
  for (const [name, value] of Object.entries(frame)) emit(name, value, frame);
  if (frame.regions) emit("painted");
  for (const cue of frame.events ?? []) {
    emit("event", cue);
    emit(`event:${cue.type}`, cue);
  }
}

const resync = () => (admitted ? probe() : document.hidden || connect());
document.addEventListener("visibilitychange", resync);
addEventListener("online", resync);
for (const type of ["focus", "blur"]) addEventListener(type, probe);
for (const type of ["pointermove", "pointerdown", "keydown", "wheel", "focus"]) {
  addEventListener(type, () => (touched = performance.now()), { capture: true, passive: true });
}
addEventListener("offline", lose);
loaded.then(() => {
  app.onEvent("activated", resync);
  app.onEvent("deactivated", probe);
});
setInterval(probe, PROBE_EVERY);

/** @type {number | null} By this device's own steady clock. */
let deadline = null;

function tick() {
  const clock = byId("clock");
  if (!clock) return;
  clock.hidden = deadline === null;
  const seconds = Math.max(0, Math.ceil(((deadline ?? 0) - performance.now()) / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  const text = [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
}

listen("left", (left) => {
  deadline = left === null ? null : performance.now() + left * 1000;
  tick();
});
setInterval(tick, 250);
