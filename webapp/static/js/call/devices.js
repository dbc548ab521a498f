/** This page's microphone and camera, and the choice of devices. */

import { all } from "../lib/page.js";
import { recall, remember } from "../lib/session.js";

/** @typedef {"mic" | "camera"} Device */

const WISHES = {
  mic: { echoCancellation: true, noiseSuppression: true, autoGainControl: true },
  camera: { width: { ideal: 320 }, height: { ideal: 240 }, frameRate: { ideal: 15 }, facingMode: "user" },
};

/** @type {Record<string, string>} By the name of the browser's error. Any other means "busy". */
const CAUSES = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

/** Its message is the name of the word that explains it. */
export class Trouble extends Error {}

/** @type {Record<Device, MediaStreamTrack | null>} */
export const tracks = { mic: null, camera: null };

/** @param {string} kind As in `MediaDeviceInfo`. */
export const chosen = (kind) => recall(`device:${kind}`) ?? "";

/** @param {string} kind @param {string} id */
export const choose = (kind, id) => remember(`device:${kind}`, id);

/** @param {Device} device */
export function release(device) {
  tracks[device]?.stop();
  tracks[device] = null;
}

/**
 * Asks the browser once: some webviews put a question to the player every time.
 * @param {Device} device
 */
export async function acquire(device) {
  if (!navigator.mediaDevices) throw new Trouble(isSecureContext ? "unsupported" : "insecure");
  const kind = device === "mic" ? "audio" : "video";
  const id = chosen(`${kind}input`);
  // Browsers overrule a mere preference, and fail on a demand for what has been unplugged.
  const plugged = id && (await navigator.mediaDevices.enumerateDevices()).some(({ deviceId }) => deviceId === id);
  const wish = { ...WISHES[device], deviceId: plugged ? { exact: id } : id || undefined };
  try {
    const [track] = (await navigator.mediaDevices.getUserMedia({ [kind]: wish })).getTracks();
    release(device);
    return (tracks[device] = track);
  } catch (error) {
    throw new Trouble(`${device}-${CAUSES[/** @type {Error} */ (error).name] ?? "busy"}`);
  }
}

/** Fills the lists. A browser names only the kinds of device that it has been allowed. */
export async function list() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  for (const select of all("select[data-device]")) {
    const kind = select.dataset.device ?? "";
    const track = kind === "audioinput" ? tracks.mic : kind === "videoinput" ? tracks.camera : null;
    const current = track?.getSettings().deviceId ?? chosen(kind);
    const usable = kind !== "audiooutput" || "setSinkId" in HTMLMediaElement.prototype;
    const named = devices.filter((device) => usable && device.kind === kind && device.label);
    select.replaceChildren(...named.map(({ label, deviceId }) => new Option(label, deviceId, false, deviceId === current)));
    select.parentElement?.toggleAttribute("hidden", !named.length);
  }
}

/** @type {Promise<WakeLockSentinel | void> | undefined} The browser lets it go whenever the page is hidden. */
let wakeLock;

/** A phone that dozes off takes the camera with it, and soon the microphone. @param {boolean} awake */
export function keepAwake(awake) {
  if (awake && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request().catch(() => {});
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(false));
navigator.mediaDevices?.addEventListener("devicechange", list);
