/** Joining and leaving the call, and its switches. The OBS view joins as a caller with everything off. */

import { all, api, byId, on, toast } from "../lib/page.js";
import { initData, room } from "../lib/session.js";
import { listen, send } from "../room/connection.js";
import { app, guardClosing } from "../lib/telegram.js";
import { Trouble, acquire, choose, keepAwake, list, release, tracks } from "./devices.js";
import { note } from "./launcher.js";
import { setVolume, show } from "./tiles.js";
import { STREAM, carry, configure, drop, meet, peers } from "./mesh.js";

/** @typedef {import("./devices.js").Device} Device */
/** @typedef {import("./mesh.js").Roster} Roster */

const DEVICES = /** @type {const} */ (["mic", "camera"]);
/** Milliseconds. Saying our state again brings fresh credentials for the relay. */
const RENEWAL = 4 * 60_000;
const RETRY = 10_000;
const root = document.documentElement;

const switches = { mic: false, camera: false, aired: false };
let calling = false;
/** @type {{id: string, since: number} | null} Who we are in the call. It outlives a socket. */
let me = null;
/** @type {number | undefined} The `since` that this tab had before a reload. */
let resumes;
let askedAt = 0;
/** Whether this socket has been answered. Until then its roster says nothing of us. */
let joined = false;
/** When to say our state again: soon if it went unanswered. */
let renewAt = 0;
/** @type {Set<Device>} Those that the browser is being asked for. */
const asking = new Set();
/** @type {number | null} A camera that the player has tapped, to see it large. */
let pinned = null;
let wasMuted = false;
let wasStreaming = false;

/** @type {WeakMap<MediaStreamTrack, MediaStream>} */
const ownStreams = new WeakMap();

/** Null for a spectator. @returns {Roster | null} */
const roster = () => JSON.parse(byId("call-roster")?.getAttribute("value") ?? "null");

/** @param {string} name */
const word = (name) => document.querySelector(`[data-word="${name}"]`)?.textContent ?? "";

/** @param {Partial<typeof switches> & {held?: boolean, since?: number}} wanted `held` is a microphone that is open but off. */
export async function join(wanted) {
  if (calling) return;
  if (!window.RTCPeerConnection) return explain("unsupported");
  calling = true;
  resumes = wanted.since;
  askedAt = Date.now();
  switches.aired = Boolean(wanted.aired);
  announce();
  if (wanted.mic || wanted.held) await turnOn("mic", Boolean(wanted.mic));
  if (wanted.camera && calling) await turnOn("camera");
}

/** @param {string} [why] */
function leave(why) {
  if (!calling) return;
  if (why) toast(why);
  send({ kind: "hang_up" });
  calling = joined = wasMuted = wasStreaming = false;
  me = pinned = null;
  Object.assign(switches, { mic: false, camera: false, aired: false });
  DEVICES.forEach(release);
  [...peers.keys()].forEach(drop);
  announce();
}

/** @param {Device} device */
async function turnOn(device, on = true) {
  if (asking.has(device)) return;
  if (!tracks[device]) {
    asking.add(device);
    try {
      const track = await acquire(device);
      ownStreams.set(track, new MediaStream([track]));
      track.onended = () => fail(device, `${device}-lost`);
      byId("call-trouble")?.toggleAttribute("hidden", true);
      list();
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      return fail(device, error.message);
    } finally {
      asking.delete(device);
    }
  }
  if (!calling) return release(device);
  switches[device] = on && !(device === "mic" && wasMuted);
  announce();
}

/** @param {Device} device @param {string} cause */
function fail(device, cause) {
  release(device);
  switches[device] = false;
  explain(cause);
  announce();
}

/** The game may be waiting for this player, so a closed sheet stays closed. @param {string} cause */
function explain(cause) {
  const trouble = byId("call-trouble");
  if (!trouble) return;
  trouble.hidden = false;
  all("p", trouble)[0].textContent = word(cause);
  if (!trouble.closest("dialog")?.open) toast(word(cause), true);
}

/** Makes the devices, the server and the page agree with the switches. */
function announce() {
  for (const device of DEVICES) if (tracks[device]) tracks[device].enabled = switches[device];
  if (!switches.aired) for (const [id, { member }] of peers) if (member === STREAM) drop(id);
  carry({ audio: tracks.mic, video: switches.camera ? tracks.camera : null });
  if (calling) send({ kind: "call", since: me?.since, resumes, ...switches });
  renewAt = performance.now() + RETRY;
  draw();
}

/** Follows the roster: who is there, and what the host has decided. */
function review() {
  if (!calling) return;
  const table = roster();
  if (!table) return leave(word("unseated"));
  const { you, callers } = table;
  const muted = table.muted.includes(you);
  if (joined && muted !== wasMuted) {
    wasMuted = muted;
    switches.mic = false;
    toast(word(muted ? "muted" : "unmuted"));
    announce();
  }
  const streaming = you !== STREAM && callers.some(({ member }) => member === STREAM);
  if (streaming && !wasStreaming && !switches.aired) toast(word("stream-began"));
  wasStreaming = streaming;
  if (joined && me) {
    const { id } = me;
    // An OBS view waits instead, and is back as soon as the newer one closes.
    if (you !== STREAM && callers.some((each) => each.member === you && each.id !== id)) return leave(word("moved"));
    meet(id, table, switches.aired, draw);
  }
  draw();
}

function draw() {
  const table = calling ? roster() : null;
  note(calling ? { ...switches, held: Boolean(tracks.mic), since: me?.since ?? resumes } : null);
  root.toggleAttribute("data-call", calling);
  guardClosing(calling);
  keepAwake(calling);
  for (const button of all("[data-switch]")) {
    const name = /** @type {keyof typeof switches} */ (button.dataset.switch);
    button.setAttribute("aria-checked", String(switches[name]));
    if (name === "aired") button.hidden = !wasStreaming && !switches.aired;
  }
  /** @type {Map<number, import("./tiles.js").Presence>} */
  const people = new Map();
  for (const [id, { link, member }] of peers) {
    if (!table || member === STREAM) continue;
    // Someone missing from the roster has lost only their socket, and is still heard.
    const caller = table.callers.find((each) => each.id === id);
    const video = caller?.camera && link.connected ? link.incoming.video : undefined;
    const silent = table.muted.includes(member) || caller?.mic === false;
    people.set(member, { audio: link.incoming.audio, video, silent, own: false, dialling: Boolean(caller) && !link.connected });
  }
  if (table) {
    const [audio, video] = DEVICES.map((device) => (tracks[device] && switches[device] ? ownStreams.get(tracks[device]) : undefined));
    people.set(table.you, { audio, video, silent: !switches.mic, own: true, dialling: false });
  }
  show(people, pinned !== null && people.get(pinned)?.video ? pinned : (table?.large ?? null));
}

listen("joined", ({ id, since, known, configuration }) => {
  if (!calling) return;
  // The server cannot tell whether the call moved to another device meanwhile. A live link shows that it did not.
  if (!known && ![...peers.values()].some(({ link }) => link.connected)) return leave(word("cut-off"));
  configure(configuration);
  me = { id, since };
  joined = true;
  renewAt = performance.now() + RENEWAL;
  review();
});

listen("open", () => {
  joined = false;
  // A press that never reached the server must not open the microphone much later.
  if (room && !me && !resumes && Date.now() - askedAt > RETRY) leave(word("cut-off"));
  if (calling && roster()) announce();
});

listen("replaced", () => leave(word("moved-away")));
listen("painted", review);
listen("refused", () => leave());

setInterval(() => {
  review();
  if (calling && performance.now() >= renewAt) announce();
}, 1000);

on("click", "[data-hang-up]", () => leave());

on("click", "[data-switch]", ({ dataset }) => {
  const name = /** @type {keyof typeof switches} */ (dataset.switch);
  if (name === "mic" && wasMuted) return toast(word("muted"), true);
  if (name !== "aired" && !switches[name]) return turnOn(name);
  switches[name] = !switches[name];
  // Letting the camera go puts its light out. Telegram on Android would then ask for it all over again.
  if (name === "camera" && !initData) release(name);
  announce();
});

on("change", "select[data-device]", ({ dataset, value }) => {
  choose(dataset.device, value);
  const device = dataset.device === "audioinput" ? "mic" : dataset.device === "videoinput" ? "camera" : null;
  if (!device || !tracks[device]) return draw();
  // A phone opens one camera at a time.
  release(device);
  return turnOn(device, switches[device]);
});

on("input", "[data-volume]", ({ dataset, value }) => {
  setVolume(dataset.volume, value);
  draw();
});

on("click", ":is(.table, .tools) .camera:has(video)", (slot) => {
  if (slot.closest("button, label")) return;
  pinned = pinned === Number(slot.dataset.member) ? null : Number(slot.dataset.member);
  draw();
});

on("click", "[data-open=call-sheet]", list);

// Safari plays a voice to someone who only listens, or after a phone call, only from within a tap.
addEventListener("click", () => calling && draw());

on("click", "[data-handover]", async () => {
  const { link } = await api("POST", `/api/rooms/${room}/handover`);
  const address = new URL(link, location.href);
  if (byId("call-trouble").hidden) explain("elsewhere");
  for (const element of all("[data-handed]")) element.hidden = false;
  all("#call-trouble [data-copy]")[0].dataset.copy = address.href;
  byId("call-trouble").scrollIntoView({ block: "nearest" });
  // Another tab of this same browser and address would fare no better, so there the link is only offered.
  if (app) app.openLink(address.href);
  else if (address.origin !== location.origin) open(address, "_blank", "noopener");
});
