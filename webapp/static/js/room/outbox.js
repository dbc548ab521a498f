/**
 * Sends moves one at a time and in order, each until the server answers it, through lost sockets and reloads.
 * A key works once, so a move that had arrived after all is not played again.
 */

import { byId } from "../lib/dom.js";
import { notice } from "../lib/notices.js";
import { room, tabStorage, token } from "../lib/session.js";
import { hideToast, toast } from "../lib/toast.js";
import { emit, listen, reconnect, send } from "./connection.js";

/** How long to wait for an answer before replacing the socket. It doubles each time, so that a slow connection gets through. */
const MOVE_TIMEOUT = 3000;
/** Someone who opens the table later than this does not expect an old press to be played. */
const KEPT_FOR = 120_000;

/** @typedef {{key: string, values: any, pressed: number, since?: number}} Move */

/** @type {Move[] | undefined} The first one has been sent and awaits its answer. */
let queue;
let version = 0;
let timeouts = 0;
let timer = 0;

/** The storage key for this person's unsent moves or drafts in this room. @param {string} what */
export const unsentKey = (what) => `${what}:${room}:${token().slice(-8)}`;

const save = () => (tabStorage[unsentKey("moves")] = JSON.stringify(queue ?? []));
const warn = () => toast(notice("unsent"), true);

/** Whether a move with this key and these values is still unanswered. @param {string} key @param {object} values */
export const isQueued = (key, values) =>
  JSON.stringify(queue?.findLast((move) => move.key === key)?.values) === JSON.stringify(values);

/**
 * Queues a move. When the server answers, "answered" is emitted with the move and any refusal.
 * @param {string} key
 * @param {object} values
 */
export function queueMove(key, values) {
  const move = { key, values, pressed: Date.now() };
  (queue ??= []).push(move);
  save();
  if (queue.length === 1) transmit();
  if (!byId("offline").hidden) warn();
  return move;
}

function transmit() {
  clearTimeout(timer);
  const move = queue?.[0];
  if (!move) return;
  move.since ??= version;
  save();
  if (!send({ kind: "move", key: move.key, values: move.values, since: move.since })) return;
  timer = setTimeout(() => {
    timeouts++;
    warn();
    reconnect();
  }, MOVE_TIMEOUT * 2 ** timeouts);
}

/** Drops every queued move. It is called when this person has left the room. */
export function discardMoves() {
  clearTimeout(timer);
  queue = undefined;
  save();
}

export function setUpOutbox() {
  listen("version", (latest) => (version = latest));
  listen("refused", discardMoves);

  listen("open", () => {
    queue ??= JSON.parse(tabStorage[unsentKey("moves")] || "[]").filter((/** @type {Move} */ { pressed }) => Date.now() - pressed < KEPT_FOR);
    transmit();
  });

  listen("answer", (key, { error, message }) => {
    if (queue?.[0]?.key !== key) return;
    const move = queue?.shift();
    timeouts = 0;
    if (byId("toast").textContent === notice("unsent")) hideToast();
    // A later move with the same key was meant to follow this one, so it takes that choice's next key.
    for (const later of queue ?? []) if (later.key === key && !error) later.key = key.replace(/\d+$/, (/** @type {string} */ uses) => Number(uses) + 1);
    save();
    emit("answered", move, error && message);
    transmit();
  });
}
