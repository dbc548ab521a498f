/**
 * Sends moves one at a time and in order, each until the server answers it, through lost sockets and reloads.
 * A key works once, so a move that had arrived after all is not played again.
 */

import { byId, toast } from "../lib/page.js";
import { room, tab, token } from "../lib/session.js";
import { emit, listen, lose, send } from "./connection.js";

/** For an answer, before the socket is replaced. It doubles each time, so that a slow connection gets through. */
const PATIENCE = 3000;
/** Someone who opens the table later than this does not expect an old press to be played. */
const KEPT_FOR = 120_000;

/** @typedef {{key: string, values: any, pressed: number, since?: number}} Move */

/** @type {Move[] | undefined} The first is on its way. */
let waiting;
let version = 0;
let timeouts = 0;
let timer = 0;

/** The name in the tab's storage of what this person has not yet sent to this table. @param {string} what */
export const unsent = (what) => `${what}:${room}:${token().slice(-8)}`;

const save = () => (tab[unsent("moves")] = JSON.stringify(waiting ?? []));
const warn = () => toast(byId("offline").dataset.unsent ?? "", true);

/** Whether this very move is still on its way. @param {string} key @param {object} values */
export const isWaiting = (key, values) =>
  JSON.stringify(waiting?.findLast((move) => move.key === key)?.values) === JSON.stringify(values);

/** Its answer is heard as "answered", with the move and any refusal. @param {string} key @param {object} values */
export function post(key, values) {
  const move = { key, values, pressed: Date.now() };
  (waiting ??= []).push(move);
  save();
  if (waiting.length === 1) transmit();
  if (!byId("offline").hidden) warn();
  return move;
}

function transmit() {
  clearTimeout(timer);
  const move = waiting?.[0];
  if (!move) return;
  move.since ??= version;
  save();
  if (!send({ kind: "move", key: move.key, values: move.values, since: move.since })) return;
  timer = setTimeout(() => {
    timeouts++;
    warn();
    lose();
  }, PATIENCE * 2 ** timeouts);
}

/** Gives up every move, when this person is no longer at the table. */
export function discard() {
  clearTimeout(timer);
  waiting = undefined;
  save();
}

listen("version", (latest) => (version = latest));
listen("refused", discard);

listen("open", () => {
  waiting ??= JSON.parse(tab[unsent("moves")] || "[]").filter((/** @type {Move} */ { pressed }) => Date.now() - pressed < KEPT_FOR);
  transmit();
});

listen("answer", (key, { error, message }) => {
  if (waiting?.[0]?.key !== key) return;
  const move = waiting?.shift();
  timeouts = 0;
  if (byId("toast").textContent === byId("offline").dataset.unsent) byId("toast").togglePopover(false);
  // What was pressed meanwhile was meant to follow this move, so it takes the next key of the same choice.
  for (const later of waiting ?? []) if (later.key === key && !error) later.key = key.replace(/\d+$/, (/** @type {string} */ uses) => Number(uses) + 1);
  save();
  emit("answered", move, error && message);
  transmit();
});
