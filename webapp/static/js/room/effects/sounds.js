/** Plays short sounds, unless the player has turned them off. */

import { on } from "../../lib/listeners.js";
import { loadSetting, saveSetting } from "../../lib/session.js";

const root = document.documentElement;

/** Notes as [hertz, start, length], times in seconds. */
const SOUNDS = {
  tick: [[660, 0, 0.04]],
  turn: [[523, 0, 0.12], [784, 0.1, 0.25]],
  coins: [[1976, 0, 0.08], [2637, 0.06, 0.12], [2349, 0.14, 0.2]],
  thud: [[130, 0, 0.16]],
  good: [[523, 0, 0.15], [659, 0.1, 0.15], [784, 0.2, 0.35]],
  bad: [[233, 0, 0.22], [175, 0.2, 0.45]],
  fanfare: [[523, 0, 0.15], [523, 0.15, 0.15], [659, 0.3, 0.15], [784, 0.45, 0.2], [1047, 0.65, 0.7]],
};

/** @type {AudioContext | undefined} */
let audio;
/** A browser plays nothing before the first press, and would play it all at once then. */
let pressed = false;

/** @param {keyof typeof SOUNDS} name */
export function sound(name, delay = 0) {
  if (root.classList.contains("muted") || !pressed) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, start, length] of SOUNDS[name]) {
    const at = audio.currentTime + delay + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.06, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}

export function setUpSounds() {
  for (const type of ["click", "keydown"]) addEventListener(type, () => (pressed = true), true);

  on("click", "button.sound", () => {
    saveSetting("muted", root.classList.toggle("muted") ? "yes" : "");
    sound("turn");
  });

  // Safari starts sound only during a tap, and stops it whenever the page is hidden.
  addEventListener("click", () => audio?.resume());

  root.classList.toggle("muted", Boolean(loadSetting("muted")));
}
