/**
 * The connection to one other caller.
 *
 * It always has a place for audio and one for video, so switching a device never renegotiates. Of the
 * two ends, the lower id dials. Whatever goes wrong, from a lost signal to a changed network, the cure is
 * the same: it dials again, with a new connection.
 */

import { send } from "../room/connection.js";

/** @typedef {"audio" | "video"} Kind */
/** @typedef {{tracks: Record<Kind, MediaStreamTrack | null>, bits: Record<Kind, number>}} Outgoing */

const KINDS = /** @type {const} */ (["audio", "video"]);
const CODECS = /\/(opus|vp8|rtx)$/i;
const FIRST_PATIENCE = 8000;
const LONGEST_PATIENCE = 30_000;
/** How long a connection that has gone quiet gets to recover by itself. */
const HICCUP = 2000;
/** Bits a second below which a smaller picture looks better. */
const THIN = 150_000;

export class Link {
  /** @type {RTCPeerConnection | null} */
  #connection = null;
  #attempt = 0;
  #patience = FIRST_PATIENCE;
  #dialAt = 0;
  /** Steps run one after another, in the order of their signals. */
  #steps = Promise.resolve();
  /** @type {Outgoing | null} */
  #outgoing = null;

  /** @type {Partial<Record<Kind, MediaStream>>} */
  incoming = {};

  /**
   * @param {string} id The other end's.
   * @param {{dials: boolean, direction: RTCRtpTransceiverDirection}} role
   * @param {() => RTCConfiguration} configuration
   * @param {() => void} changed
   */
  constructor(id, role, configuration, changed) {
    this.id = id;
    this.role = role;
    this.configuration = configuration;
    this.changed = changed;
  }

  get connected() {
    return this.#connection?.connectionState === "connected";
  }

  /** Dials if that is due. To be called every so often while the other end can be signalled. */
  tend() {
    if (!this.role.dials || this.connected || performance.now() < this.#dialAt) return;
    this.#dialAt = performance.now() + this.#patience;
    this.#patience = Math.min(LONGEST_PATIENCE, this.#patience * 2);
    const connection = this.#open(this.#attempt + 1);
    for (const kind of KINDS) {
      const codecs = RTCRtpReceiver.getCapabilities(kind)?.codecs.filter(({ mimeType }) => CODECS.test(mimeType));
      connection.addTransceiver(kind).setCodecPreferences?.(codecs ?? []);
    }
    this.#step(connection, () => this.#describe(connection, "offer"));
  }

  /** Signals sent while either end was away are lost, so there is no point in waiting for them. */
  hurry() {
    this.#dialAt = 0;
    this.#patience = FIRST_PATIENCE;
  }

  /** @param {{attempt: number, step: "offer" | "answer" | "candidate", body: string}} signal */
  hear({ attempt, step, body }) {
    if (step === "offer" && !this.role.dials) this.#open(attempt);
    const connection = this.#connection;
    if (!connection || attempt !== this.#attempt) return;
    this.#step(connection, async () => {
      if (step === "candidate") return connection.addIceCandidate({ candidate: body, sdpMLineIndex: 0 });
      await connection.setRemoteDescription({ type: step, sdp: body });
      await (step === "offer" ? this.#describe(connection, "answer") : this.#feed(connection));
    });
  }

  /** @param {Outgoing} outgoing */
  carry(outgoing) {
    this.#outgoing = outgoing;
    const connection = this.#connection;
    if (connection?.currentRemoteDescription) this.#step(connection, () => this.#feed(connection));
  }

  close() {
    this.#connection?.close();
    this.#connection = null;
    this.incoming = {};
  }

  /** @param {number} attempt */
  #open(attempt) {
    this.close();
    this.#attempt = attempt;
    this.#steps = Promise.resolve();
    const connection = new RTCPeerConnection({ ...this.configuration(), bundlePolicy: "max-bundle" });
    connection.onicecandidate = ({ candidate }) => candidate?.candidate && this.#signal("candidate", candidate.candidate);
    connection.ontrack = ({ track }) => {
      this.incoming[/** @type {Kind} */ (track.kind)] = new MediaStream([track]);
      this.changed();
    };
    connection.onconnectionstatechange = () => {
      if (this.connected) this.hurry();
      if (connection.connectionState === "disconnected") this.#dialAt = performance.now() + HICCUP;
      this.changed();
    };
    return (this.#connection = connection);
  }

  /**
   * A step fails on a connection closed meanwhile, or on nonsense from the other end. Neither may stop
   * the steps after it, and an attempt that comes to nothing is made again.
   * @param {RTCPeerConnection} connection
   * @param {() => Promise<unknown>} work
   */
  #step(connection, work) {
    this.#steps = this.#steps.then(async () => void (connection === this.#connection && (await work()))).catch(() => {});
  }

  /** @param {RTCPeerConnection} connection @param {"offer" | "answer"} step */
  async #describe(connection, step) {
    for (const place of connection.getTransceivers()) place.direction = this.role.direction;
    await connection.setLocalDescription();
    this.#signal(step, connection.localDescription?.sdp ?? "");
    if (step === "answer") await this.#feed(connection);
  }

  /** The cap is set before the track, so nothing is ever sent without it. @param {RTCPeerConnection} connection */
  async #feed(connection) {
    if (!this.#outgoing) return;
    const { tracks, bits } = this.#outgoing;
    for (const kind of KINDS) {
      const sender = connection.getTransceivers().find(({ receiver }) => receiver.track.kind === kind)?.sender;
      if (!sender) continue;
      const parameters = sender.getParameters();
      const size = kind === "video" ? { scaleResolutionDownBy: bits.video < THIN ? 1.5 : 1 } : {};
      parameters.encodings.forEach((each, layer) => Object.assign(each, { active: !layer, maxBitrate: bits[kind] }, size));
      await sender.setParameters(parameters);
      if (sender.track !== tracks[kind]) await sender.replaceTrack(tracks[kind]);
    }
  }

  /** @param {string} step @param {string} body */
  #signal(step, body) {
    send({ kind: "signal", to: this.id, attempt: this.#attempt, step, body });
  }
}
