/** Plays the voices, puts the cameras into the portraits, and marks whoever speaks. */

import { all } from "../lib/dom.js";
import { loadSetting, room, saveSetting } from "../lib/session.js";
import { chosenDevice } from "./devices.js";

/**
 * @typedef {object} Tile One caller's media and state.
 * @property {MediaStream} [audio]
 * @property {MediaStream} [video]
 * @property {boolean} silent
 * @property {boolean} own
 * @property {boolean} connecting
 */

/** The level that counts as speech: a root mean square, as a share of full scale. */
const SPEECH_LEVEL = 0.015;
/** Milliseconds that the mark stays, so that it does not flicker between words. */
const SPEAKING_HOLD = 500;

/** @type {AudioContext | null} */
let context = null;
const samples = new Float32Array(4096);

/** The sound has an element of its own, outside the page, so that no redrawing can interrupt it. */
class Voice {
  element = new Audio();
  spokeAt = -Infinity;

  /** @param {MediaStream} stream */
  constructor(stream) {
    context ??= new AudioContext();
    this.element.srcObject = stream;
    this.source = context.createMediaStreamSource(stream);
    this.meter = new AnalyserNode(context, { fftSize: samples.length });
    this.source.connect(this.meter);
  }

  get speaking() {
    this.meter.getFloatTimeDomainData(samples);
    const level = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
    if (level > SPEECH_LEVEL) this.spokeAt = performance.now();
    return performance.now() - this.spokeAt < SPEAKING_HOLD;
  }

  end() {
    this.source.disconnect();
    this.element.srcObject = null;
  }
}

/** @type {Map<number, Voice>} */
const voices = new Map();
/** @type {Map<number, Tile>} */
let tiles = new Map();

/** @param {number | string} member */
const volumeKey = (member) => `volume:${room}:${member}`;

/** @param {number | string} member */
const volumeOf = (member) => Number(loadSetting(volumeKey(member)) ?? 1);

/** @param {string} member @param {string} volume From 0 to 1. */
export const setVolume = (member, volume) => saveSetting(volumeKey(member), volume);

/** A browser may refuse to play before a tap, so each render tries again. @param {HTMLMediaElement} element */
const play = (element) => element.paused && element.play().catch(() => {});

/** @param {Map<number, Tile>} people @param {number | null} large */
export function showTiles(people, large) {
  tiles = people;
  playVoices();
  for (const slot of all(".camera[data-member]")) {
    const member = Number(slot.dataset.member);
    const person = people.get(member);
    const state = person && (person.connecting ? "dialling" : person.silent ? "silent" : "heard");
    if (state) slot.dataset.state = state;
    else delete slot.dataset.state;
    slot.toggleAttribute("data-own", Boolean(person?.own));
    slot.toggleAttribute("data-large", member === large && Boolean(person?.video));
    if (person?.video) {
      const video = slot.querySelector("video") ?? slot.appendChild(document.createElement("video"));
      if (video.srcObject !== person.video) Object.assign(video, { muted: true, playsInline: true, srcObject: person.video });
      play(video);
    } else {
      slot.replaceChildren();
    }
  }
  for (const slider of /** @type {HTMLInputElement[]} */ (all("[data-volume]"))) {
    slider.value = String(volumeOf(slider.dataset.volume ?? ""));
  }
  markSpeakers();
}

function playVoices() {
  for (const [member, voice] of voices) {
    if (voice.element.srcObject === tiles.get(member)?.audio) continue;
    voice.end();
    voices.delete(member);
  }
  for (const [member, { audio, silent, own }] of tiles) {
    if (!audio) continue;
    const { element } = voices.get(member) ?? /** @type {Voice} */ (voices.set(member, new Voice(audio)).get(member));
    if (own) continue;
    const volume = volumeOf(member);
    // iOS ignores a volume, but obeys `muted`.
    Object.assign(element, { volume, muted: silent || volume === 0 });
    const speakers = chosenDevice("audiooutput");
    if (speakers && element.sinkId !== speakers) element.setSinkId(speakers).catch(() => {});
    play(element);
  }
  // Safari has a state of its own, "interrupted".
  if (context && context.state !== "running") context.resume().catch(() => {});
}

function markSpeakers() {
  const speaking = [...voices].filter(([member, voice]) => !tiles.get(member)?.silent && voice.speaking);
  for (const slot of all(".camera[data-member]")) {
    slot.toggleAttribute("data-speaking", speaking.some(([member]) => member === Number(slot.dataset.member)));
  }
}

export function setUpTiles() {
  setInterval(() => voices.size && !document.hidden && markSpeakers(), 100);
}
