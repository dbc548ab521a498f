/** Keeps a connection to each caller in the roster, and divides the upload bandwidth among them. */

import { listen } from "../room/connection.js";
import { PeerLink } from "./peer.js";

/** @typedef {{id: string, member: number, mic: boolean, camera: boolean}} Caller */
/** @typedef {{you: number, callers: Caller[], entitled: number[], muted: number[], large: number | null}} Roster */

/** The member number of the OBS view. */
export const STREAM = 0;

// Bits a second.
const UPLOAD = 1_200_000;
const VOICE = 24_000;
/** Fifty packets of voice a second with IPv6, UDP, TURN and SRTP headers, and the link's own reports. */
const HEADERS = 46_000;
const BEST_VIDEO = 450_000;
/** The encoder's share of the bandwidth left for video. The rest is for its headers, resent packets and an encoder's overshoot. */
const VIDEO_SHARE = 0.8;

/** How long a link outlives the other end's socket, so that a server's restart does not cut anyone off. */
const GRACE = 20_000;

/** @type {Map<string, {link: PeerLink, member: number, goneAt: number | null}>} */
export const peers = new Map();

/** @type {RTCConfiguration} */
let configuration = {};
/** @type {import("./peer.js").Outgoing["tracks"]} */
let tracks = { audio: null, video: null };

/** @param {RTCConfiguration} latest */
export const configure = (latest) => (configuration = latest);

/**
 * Opens and closes links so that they match the roster.
 * @param {string} id This page's id in the call.
 * @param {Roster} roster
 * @param {boolean} aired Whether this player agreed to be streamed. It comes from this page, so the server cannot override it.
 * @param {() => void} changed
 */
export function updatePeers(id, { you, callers, entitled }, aired, changed) {
  const current = callers.some((caller) => caller.id === id);
  const wanted = callers.filter(({ member }) => current && member !== you && (member !== STREAM || aired));
  const before = [...peers.keys()].join();
  for (const [other, peer] of peers) {
    if (wanted.some((caller) => caller.id === other)) {
      if (peer.goneAt !== null) peer.link.resetBackoff();
      peer.goneAt = null;
      continue;
    }
    peer.goneAt ??= performance.now();
    const replaced = wanted.some(({ member }) => member === peer.member);
    const mayReturn = you !== STREAM && entitled.includes(peer.member) && !replaced;
    if (!mayReturn || performance.now() - peer.goneAt > GRACE) dropPeer(other);
  }
  for (const { id: other, member } of wanted) {
    if (peers.has(other)) continue;
    const direction = you === STREAM ? "recvonly" : member === STREAM ? "sendonly" : "sendrecv";
    const link = new PeerLink(other, { initiator: id < other, direction }, () => configuration, changed);
    peers.set(other, { link, member, goneAt: null });
  }
  if ([...peers.keys()].join() !== before) setOutgoing(tracks);
  for (const { link, goneAt } of peers.values()) if (goneAt === null) link.connectIfDue();
}

/** @param {string} id */
export function dropPeer(id) {
  peers.get(id)?.link.close();
  peers.delete(id);
}

/** @param {typeof tracks} own */
export function setOutgoing(own) {
  tracks = own;
  const video = Math.min(BEST_VIDEO, Math.floor((UPLOAD / peers.size - VOICE - HEADERS) * VIDEO_SHARE));
  for (const { link } of peers.values()) link.setOutgoing({ tracks, bits: { audio: VOICE, video } });
}

export function setUpMesh() {
  listen("signal", (signal) => peers.get(signal.from)?.link.receiveSignal(signal));
  listen("open", () => peers.forEach(({ link }) => link.resetBackoff()));
}
