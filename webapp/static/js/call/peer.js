/**
 * The WebRTC connection to one other caller.
 *
 * It always has an audio and a video transceiver, so switching a device never renegotiates. The end with the lower
 * id is the initiator and makes the offer. After any failure, such as a lost signal or a changed network, the
 * initiator starts again with a new connection.
 */

import { send } from "../room/connection.js";

/** @typedef {"audio" | "video"} Kind */
/** @typedef {{tracks: Record<Kind, MediaStreamTrack | null>, bits: Record<Kind, number>}} Outgoing */

const KINDS = /** @type {const} */ (["audio", "video"]);
const CODECS = /\/(opus|vp8|rtx)$/i;
const FIRST_TIMEOUT = 8000;
const LONGEST_TIMEOUT = 30_000;
/** How long a connection that has gone quiet gets to recover by itself. */
const RECOVERY_TIME = 2000;
/** Bits a second below which a smaller picture looks better. */
const LOW_BITRATE = 150_000;

export class PeerLink {
  /** @type {RTCPeerConnection | null} */
  #connection = null;
  #attempt = 0;
  #timeout = FIRST_TIMEOUT;
  #nextAttemptAt = 0;
  /** Steps run one after another, in the order of their signals. */
  #steps = Promise.resolve();
  /** @type {Outgoing | null} */
  #outgoing = null;

  /** @type {Partial<Record<Kind, MediaStream>>} */
  incoming = {};

  /**
   * @param {string} id The other caller's id.
   * @param {{initiator: boolean, direction: RTCRtpTransceiverDirection}} role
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

  /** Starts a connection attempt if one is due. Call it regularly while the other end can be signalled. */
  connectIfDue() {
    if (!this.role.initiator || this.connected || performance.now() < this.#nextAttemptAt) return;
    this.#nextAttemptAt = performance.now() + this.#timeout;
    this.#timeout = Math.min(LONGEST_TIMEOUT, this.#timeout * 2);
    const connection = this.#open(this.#attempt + 1);
    for (const kind of KINDS) {
      const codecs = RTCRtpReceiver.getCapabilities(kind)?.codecs.filter(({ mimeType }) => CODECS.test(mimeType));
      connection.addTransceiver(kind).setCodecPreferences?.(codecs ?? []);
    }
    this.#step(connection, () => this.#sendDescription(connection, "offer"));
  }

  /** Makes the next attempt due at once. Signals sent while either end was offline are lost, so waiting is useless. */
  resetBackoff() {
    this.#nextAttemptAt = 0;
    this.#timeout = FIRST_TIMEOUT;
  }

  /** @param {{attempt: number, step: "offer" | "answer" | "candidate", body: string}} signal */
  receiveSignal({ attempt, step, body }) {
    if (step === "offer" && !this.role.initiator) this.#open(attempt);
    const connection = this.#connection;
    if (!connection || attempt !== this.#attempt) return;
    this.#step(connection, async () => {
      if (step === "candidate") return connection.addIceCandidate({ candidate: body, sdpMLineIndex: 0 });
      await connection.setRemoteDescription({ type: step, sdp: body });
      await (step === "offer" ? this.#sendDescription(connection, "answer") : this.#applyOutgoing(connection));
    });
  }

  /** @param {Outgoing} outgoing */
  setOutgoing(outgoing) {
    this.#outgoing = outgoing;
    const connection = this.#connection;
    if (connection?.currentRemoteDescription) this.#step(connection, () => this.#applyOutgoing(connection));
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
      if (this.connected) this.resetBackoff();
      if (connection.connectionState === "disconnected") this.#nextAttemptAt = performance.now() + RECOVERY_TIME;
      this.changed();
    };
    return (this.#connection = connection);
  }

  /**
   * Queues a step. It may fail because the connection was closed or the other end sent something invalid.
   * The error is ignored, since later steps must still run and a failed attempt is repeated.
   * @param {RTCPeerConnection} connection
   * @param {() => Promise<unknown>} work
   */
  #step(connection, work) {
    this.#steps = this.#steps.then(async () => void (connection === this.#connection && (await work()))).catch(() => {});
  }

  /** @param {RTCPeerConnection} connection @param {"offer" | "answer"} step */
  async #sendDescription(connection, step) {
    for (const transceiver of connection.getTransceivers()) transceiver.direction = this.role.direction;
    await connection.setLocalDescription();
    this.#signal(step, connection.localDescription?.sdp ?? "");
    if (step === "answer") await this.#applyOutgoing(connection);
  }

  /** Sets the bitrate caps and then the tracks, so nothing is sent uncapped. @param {RTCPeerConnection} connection */
  async #applyOutgoing(connection) {
    if (!this.#outgoing) return;
    const { tracks, bits } = this.#outgoing;
    for (const kind of KINDS) {
      const sender = connection.getTransceivers().find(({ receiver }) => receiver.track.kind === kind)?.sender;
      if (!sender) continue;
      const parameters = sender.getParameters();
      const size = kind === "video" ? { scaleResolutionDownBy: bits.video < LOW_BITRATE ? 1.5 : 1 } : {};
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
