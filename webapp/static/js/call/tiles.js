/** Plays the voices, puts the cameras into the portraits, and marks whoever speaks. */

import { all } from "../lib/page.js";
import { recall, remember, room } from "../lib/session.js";
import { chosen } from "./devices.js";

/**
 * @typedef {object} Presence What is to be heard and seen of one person.
 * @property {MediaStream} [audio]
 * @property {MediaStream} [video]
 * @property {boolean} silent
 * @property {boolean} own
 * @property {boolean} dialling
 */

/** Of full scale, as a root mean square. */
const SPEECH = 0.015;
/** Milliseconds that the mark stays, so that it does not flicker between words. */
const AFTERGLOW = 500;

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
    if (level > SPEECH) this.spokeAt = performance.now();
    return performance.now() - this.spokeAt < AFTERGLOW;
  }

  end() {
    this.source.disconnect();
    this.element.srcObject = null;
  }
}

/** @type {Map<number, Voice>} */
const voices = new Map();
/** @type {Map<number, Presence>} */
let present = new Map();

/** @param {number | string} member */
const volumeKey = (member) => `volume:${room}:${member}`;

/** @param {number | string} member */
const volumeOf = (member) => Number(recall(volumeKey(member)) ?? 1);

/** @param {string} member @param {string} volume From 0 to 1. */
export const setVolume = (member, volume) => remember(volumeKey(member), volume);

/** A browser may want a tap first. Each later drawing tries again. @param {HTMLMediaElement} element */
const play = (element) => element.paused && element.play().catch(() => {});

/** @param {Map<number, Presence>} people @param {number | null} large */
export function show(people, large) {
  present = people;
  sound();
  for (const slot of all(".camera[data-member]")) {
    const member = Number(slot.dataset.member);
    const person = people.get(member);
    const state = person && (person.dialling ? "dialling" : person.silent ? "silent" : "heard");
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
  mark();
}

function sound() {
  for (const [member, voice] of voices) {
    if (voice.element.srcObject === present.get(member)?.audio) continue;
    voice.end();
    voices.delete(member);
  }
  for (const [member, { audio, silent, own }] of present) {
    if (!audio) continue;
    const { element } = voices.get(member) ?? /** @type {Voice} */ (voices.set(member, new Voice(audio)).get(member));
    if (own) continue;
    const volume = volumeOf(member);
    // iOS ignores a volume, but not this.
    Object.assign(element, { volume, muted: silent || volume === 0 });
    const speakers = chosen("audiooutput");
    if (speakers && element.sinkId !== speakers) element.setSinkId(speakers).catch(() => {});
    play(element);
  }
  // Safari has a state of its own, "interrupted".
  if (context && context.state !== "running") context.resume().catch(() => {});
}

function mark() {
  const speaking = [...voices].filter(([member, voice]) => !present.get(member)?.silent && voice.speaking);
  for (const slot of all(".camera[data-member]")) {
    slot.toggleAttribute("data-speaking", speaking.some(([member]) => member === Number(slot.dataset.member)));
  }
}

setInterval(() => voices.size && !document.hidden && mark(), 100);
