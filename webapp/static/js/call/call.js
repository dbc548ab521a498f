/** Joins and leaves the call, and handles its switches. The OBS view joins as a caller with everything off. */

import { api } from "../lib/api.js";
import { all, byId } from "../lib/dom.js";
import { on } from "../lib/listeners.js";
import { initData, room } from "../lib/session.js";
import { app, guardClosing } from "../lib/telegram.js";
import { toast } from "../lib/toast.js";
import { listen, send } from "../room/connection.js";
import { DeviceError, acquire, chooseDevice, keepAwake, listDevices, release, setUpDevices, tracks } from "./devices.js";
import { STREAM, configure, dropPeer, peers, setOutgoing, setUpMesh, updatePeers } from "./mesh.js";
import { setUpTiles, setVolume, showTiles } from "./tiles.js";

/** @typedef {import("./devices.js").Device} Device */
/** @typedef {import("./mesh.js").Roster} Roster */

const DEVICES = /** @type {const} */ (["mic", "camera"]);
/** Milliseconds. Sending our state again brings fresh credentials for the relay. */
const RENEWAL = 4 * 60_000;
const RETRY = 10_000;
const root = document.documentElement;

const switches = { mic: false, camera: false, aired: false };
let calling = false;
/** @type {{id: string, since: number} | null} This page's identity in the call, which survives a reconnection. */
let me = null;
/** @type {number | undefined} The `since` that this tab had before a reload. */
let resumes;
let askedAt = 0;
/** Whether the server has confirmed the join on this socket. Until then the roster does not list this page. */
let joined = false;
/** When to send our state again. That is soon if it went unanswered. */
let renewAt = 0;
/** @type {Set<Device>} Devices whose permission request is still open. */
const asking = new Set();
/** @type {number | null} A camera that the player has tapped, to see it large. */
let pinned = null;
let wasMuted = false;
let wasStreaming = false;
/** @type {(state: object | null) => void} */
let saveState;

/** @type {WeakMap<MediaStreamTrack, MediaStream>} */
const ownStreams = new WeakMap();

/** Reads the roster from the page. A spectator has none. @returns {Roster | null} */
const roster = () => JSON.parse(byId("call-roster")?.getAttribute("value") ?? "null");

/** Reads a translated message from the page. @param {string} name */
const message = (name) => document.querySelector(`[data-word="${name}"]`)?.textContent ?? "";

/** @param {Partial<typeof switches> & {held?: boolean, since?: number}} wanted `held` is a microphone that is open but off. */
export async function join(wanted) {
  if (calling) return;
  if (!window.RTCPeerConnection) return showError("unsupported");
  calling = true;
  resumes = wanted.since;
  askedAt = Date.now();
  switches.aired = Boolean(wanted.aired);
  applySwitches();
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
  [...peers.keys()].forEach(dropPeer);
  applySwitches();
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
      listDevices();
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
      return fail(device, error.message);
    } finally {
      asking.delete(device);
    }
  }
  if (!calling) return release(device);
  switches[device] = on && !(device === "mic" && wasMuted);
  applySwitches();
}

/** @param {Device} device @param {string} cause */
function fail(device, cause) {
  release(device);
  switches[device] = false;
  showError(cause);
  applySwitches();
}

/** Shows what went wrong. It never opens the sheet, since the game may be waiting for this player. @param {string} cause */
function showError(cause) {
  const notice = byId("call-trouble");
  if (!notice) return;
  notice.hidden = false;
  all("p", notice)[0].textContent = message(cause);
  if (!notice.closest("dialog")?.open) toast(message(cause), true);
}

/** Makes the devices, the server and the page agree with the switches. */
function applySwitches() {
  for (const device of DEVICES) if (tracks[device]) tracks[device].enabled = switches[device];
  if (!switches.aired) for (const [id, { member }] of peers) if (member === STREAM) dropPeer(id);
  setOutgoing({ audio: tracks.mic, video: switches.camera ? tracks.camera : null });
  if (calling) send({ kind: "call", since: me?.since, resumes, ...switches });
  renewAt = performance.now() + RETRY;
  render();
}

/** Applies the roster: connects to the callers in it, and obeys the host's mute. */
function applyRoster() {
  if (!calling) return;
  const table = roster();
  if (!table) return leave(message("unseated"));
  const { you, callers } = table;
  const muted = table.muted.includes(you);
  if (joined && muted !== wasMuted) {
    wasMuted = muted;
    switches.mic = false;
    toast(message(muted ? "muted" : "unmuted"));
    applySwitches();
  }
  const streaming = you !== STREAM && callers.some(({ member }) => member === STREAM);
  if (streaming && !wasStreaming && !switches.aired) toast(message("stream-began"));
  wasStreaming = streaming;
  if (joined && me) {
    const { id } = me;
    // An OBS view waits instead, and is back as soon as the newer one closes.
    if (you !== STREAM && callers.some((each) => each.member === you && each.id !== id)) return leave(message("moved"));
    updatePeers(id, table, switches.aired, render);
  }
  render();
}

function render() {
  const table = calling ? roster() : null;
  saveState(calling ? { ...switches, held: Boolean(tracks.mic), since: me?.since ?? resumes } : null);
  root.toggleAttribute("data-call", calling);
  guardClosing(calling);
  keepAwake(calling);
  for (const button of all("[data-switch]")) {
    const name = /** @type {keyof typeof switches} */ (button.dataset.switch);
    button.setAttribute("aria-checked", String(switches[name]));
    if (name === "aired") button.hidden = !wasStreaming && !switches.aired;
  }
  /** @type {Map<number, import("./tiles.js").Tile>} */
  const people = new Map();
  for (const [id, { link, member }] of peers) {
    if (!table || member === STREAM) continue;
    // Someone missing from the roster has lost only their socket, and is still heard.
    const caller = table.callers.find((each) => each.id === id);
    const video = caller?.camera && link.connected ? link.incoming.video : undefined;
    const silent = table.muted.includes(member) || caller?.mic === false;
    people.set(member, { audio: link.incoming.audio, video, silent, own: false, connecting: Boolean(caller) && !link.connected });
  }
  if (table) {
    const [audio, video] = DEVICES.map((device) => (tracks[device] && switches[device] ? ownStreams.get(tracks[device]) : undefined));
    people.set(table.you, { audio, video, silent: !switches.mic, own: true, connecting: false });
  }
  showTiles(people, pinned !== null && people.get(pinned)?.video ? pinned : (table?.large ?? null));
}

/** @param {typeof saveState} save Called with the state that a reload should restore, or with null. */
export function setUpCall(save) {
  saveState = save;
  setUpDevices();
  setUpTiles();
  setUpMesh();

  listen("joined", ({ id, since, known, configuration }) => {
    if (!calling) return;
    // The server cannot tell whether the call moved to another device meanwhile. A live link shows that it did not.
    if (!known && ![...peers.values()].some(({ link }) => link.connected)) return leave(message("cut-off"));
    configure(configuration);
    me = { id, since };
    joined = true;
    renewAt = performance.now() + RENEWAL;
    applyRoster();
  });

  listen("open", () => {
    joined = false;
    // A press that never reached the server must not open the microphone much later.
    if (room && !me && !resumes && Date.now() - askedAt > RETRY) leave(message("cut-off"));
    if (calling && roster()) applySwitches();
  });

  listen("replaced", () => leave(message("moved-away")));
  listen("rendered", applyRoster);
  listen("refused", () => leave());
  listen("error", (code) => code === "call_full" && leave());

  setInterval(() => {
    applyRoster();
    if (calling && performance.now() >= renewAt) applySwitches();
  }, 1000);

  on("click", "[data-hang-up]", () => leave());

  on("click", "[data-switch]", ({ dataset }) => {
    const name = /** @type {keyof typeof switches} */ (dataset.switch);
    if (name === "mic" && wasMuted) return toast(message("muted"), true);
    if (name !== "aired" && !switches[name]) return turnOn(name);
    switches[name] = !switches[name];
    // Releasing the camera turns its light off. In Telegram it is kept, since Android would ask for permission again.
    if (name === "camera" && !initData) release(name);
    applySwitches();
  });

  on("change", "select[data-device]", ({ dataset, value }) => {
    chooseDevice(dataset.device, value);
    const device = dataset.device === "audioinput" ? "mic" : dataset.device === "videoinput" ? "camera" : null;
    if (!device || !tracks[device]) return render();
    // A phone opens one camera at a time.
    release(device);
    return turnOn(device, switches[device]);
  });

  on("input", "[data-volume]", ({ dataset, value }) => {
    setVolume(dataset.volume, value);
    render();
  });

  on("click", ":is(.table, .tools) .camera[data-has~=video]", (slot) => {
    if (slot.closest("button, label")) return;
    pinned = pinned === Number(slot.dataset.member) ? null : Number(slot.dataset.member);
    render();
  });

  on("click", "[data-open=call-sheet]", listDevices);

  // Safari plays a voice to someone who only listens, or after a phone call, only from within a tap.
  addEventListener("click", () => calling && render());

  on("click", "[data-handover]", async () => {
    const { link } = await api("POST", `/api/rooms/${room}/handover`);
    const address = new URL(link, location.href);
    if (byId("call-trouble").hidden) showError("elsewhere");
    for (const element of all("[data-handed]")) element.hidden = false;
    all("#call-trouble [data-copy]")[0].dataset.copy = address.href;
    byId("call-trouble").scrollIntoView({ block: "nearest" });
    // Another tab of this same browser and address would fare no better, so there the link is only offered.
    if (app) app.openLink(address.href);
    else if (address.origin !== location.origin) open(address, "_blank", "noopener");
  });
}
