/** Opens and releases the microphone and the camera, lists the devices to choose from, and keeps the screen on. */

import { all } from "../lib/dom.js";
import { loadSetting, saveSetting } from "../lib/session.js";

/** @typedef {"mic" | "camera"} Device */

const CONSTRAINTS = {
  mic: { echoCancellation: true, noiseSuppression: true, autoGainControl: true },
  camera: { width: { ideal: 320 }, height: { ideal: 240 }, frameRate: { ideal: 15 }, facingMode: "user" },
};

/** @type {Record<string, string>} The cause of each of the browser's errors. Any other error means "busy". */
const CAUSES = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

/** Its message is the `data-word` of the element that holds the explanation. */
export class DeviceError extends Error {}

/** @type {Record<Device, MediaStreamTrack | null>} */
export const tracks = { mic: null, camera: null };

/** @param {string} kind As in `MediaDeviceInfo`. */
export const chosenDevice = (kind) => loadSetting(`device:${kind}`) ?? "";

/** @param {string} kind @param {string} id */
export const chooseDevice = (kind, id) => saveSetting(`device:${kind}`, id);

/** @param {Device} device */
export function release(device) {
  tracks[device]?.stop();
  tracks[device] = null;
}

/**
 * Opens a device with a single request, since some webviews ask the player for permission at each one.
 * @param {Device} device
 */
export async function acquire(device) {
  if (!navigator.mediaDevices) throw new DeviceError(isSecureContext ? "unsupported" : "insecure");
  const kind = device === "mic" ? "audio" : "video";
  const id = chosenDevice(`${kind}input`);
  // Browsers ignore a preferred device id, and reject an exact one if the device has been unplugged.
  const plugged = id && (await navigator.mediaDevices.enumerateDevices()).some(({ deviceId }) => deviceId === id);
  const constraints = { ...CONSTRAINTS[device], deviceId: plugged ? { exact: id } : id || undefined };
  try {
    const [track] = (await navigator.mediaDevices.getUserMedia({ [kind]: constraints })).getTracks();
    release(device);
    return (tracks[device] = track);
  } catch (error) {
    throw new DeviceError(`${device}-${CAUSES[/** @type {Error} */ (error).name] ?? "busy"}`);
  }
}

/** Fills the device selects. A browser names only the kinds of device that it has been allowed. */
export async function listDevices() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  for (const select of all("select[data-device]")) {
    const kind = select.dataset.device ?? "";
    const track = kind === "audioinput" ? tracks.mic : kind === "videoinput" ? tracks.camera : null;
    const current = track?.getSettings().deviceId ?? chosenDevice(kind);
    const usable = kind !== "audiooutput" || "setSinkId" in HTMLMediaElement.prototype;
    const named = devices.filter((device) => usable && device.kind === kind && device.label);
    select.replaceChildren(...named.map(({ label, deviceId }) => new Option(label, deviceId, false, deviceId === current)));
    select.parentElement?.toggleAttribute("hidden", !named.length);
  }
}

/** @type {Promise<WakeLockSentinel | void> | undefined} The browser releases it whenever the page is hidden. */
let wakeLock;

/** Keeps the screen on, since a sleeping phone stops the camera and then the microphone. @param {boolean} awake */
export function keepAwake(awake) {
  if (awake && !document.hidden) {
    // eslint-disable-next-line compat/compat -- Without it, the screen only dims as usual.
    wakeLock ??= navigator.wakeLock?.request().catch(() => {});
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

export function setUpDevices() {
  document.addEventListener("visibilitychange", () => keepAwake(false));
  navigator.mediaDevices?.addEventListener("devicechange", listDevices);
}
