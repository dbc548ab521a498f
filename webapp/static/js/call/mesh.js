/** Keeps a link to everyone whom the roster says this page should meet, and shares the upload among them. */

import { listen } from "../room/connection.js";
import { Link } from "./peer.js";

/** @typedef {{id: string, member: number, mic: boolean, camera: boolean}} Caller */
/** @typedef {{you: number, callers: Caller[], entitled: number[], muted: number[], large: number | null}} Roster */

/** The OBS view's number. */
export const STREAM = 0;

// Bits a second.
const UPLOAD = 1_200_000;
const VOICE = 24_000;
/** Fifty packets of voice a second with IPv6, UDP, TURN and SRTP headers, and the link's own reports. */
const HEADERS = 46_000;
const BEST_VIDEO = 450_000;
/** Of what is left for video. The rest is for its headers, resent packets and an encoder's overshoot. */
const VIDEO_SHARE = 0.8;

/** How long a link outlives the other end's socket, so that a server's restart does not cut anyone off. */
const GRACE = 20_000;

/** @type {Map<string, {link: Link, member: number, goneAt: number | null}>} */
export const peers = new Map();

/** @type {RTCConfiguration} */
let configuration = {};
/** @type {import("./peer.js").Outgoing["tracks"]} */
let tracks = { audio: null, video: null };

/** @param {RTCConfiguration} fresh */
export const configure = (fresh) => (configuration = fresh);

/**
 * @param {string} id This page's.
 * @param {Roster} roster
 * @param {boolean} aired This page's own word, not the server's: without it there is no link to OBS.
 * @param {() => void} changed
 */
export function meet(id, { you, callers, entitled }, aired, changed) {
  const current = callers.some((caller) => caller.id === id);
  const wanted = callers.filter(({ member }) => current && member !== you && (member !== STREAM || aired));
  const before = [...peers.keys()].join();
  for (const [other, peer] of peers) {
    if (wanted.some((caller) => caller.id === other)) {
      if (peer.goneAt !== null) peer.link.hurry();
      peer.goneAt = null;
      continue;
    }
    peer.goneAt ??= performance.now();
    const replaced = wanted.some(({ member }) => member === peer.member);
    const mayReturn = you !== STREAM && entitled.includes(peer.member) && !replaced;
    if (!mayReturn || performance.now() - peer.goneAt > GRACE) drop(other);
  }
  for (const { id: other, member } of wanted) {
    if (peers.has(other)) continue;
    const direction = you === STREAM ? "recvonly" : member === STREAM ? "sendonly" : "sendrecv";
    const link = new Link(other, { dials: id < other, direction }, () => configuration, changed);
    peers.set(other, { link, member, goneAt: null });
  }
  if ([...peers.keys()].join() !== before) carry(tracks);
  for (const { link, goneAt } of peers.values()) if (goneAt === null) link.tend();
}

/** @param {string} id */
export function drop(id) {
  peers.get(id)?.link.close();
  peers.delete(id);
}

/** @param {typeof tracks} own */
export function carry(own) {
  tracks = own;
  const video = Math.min(BEST_VIDEO, Math.floor((UPLOAD / peers.size - VOICE - HEADERS) * VIDEO_SHARE));
  for (const { link } of peers.values()) link.carry({ tracks, bits: { audio: VOICE, video } });
}

listen("signal", (signal) => peers.get(signal.from)?.link.hear(signal));
listen("open", () => peers.forEach(({ link }) => link.hurry()));
