/** Plays sounds, animations, scenes and speech bubbles. None of them blocks a press or delays a move. */

import { all, byId, on } from "../lib/page.js";
import { loadSetting, saveSetting } from "../lib/session.js";
import { listen } from "./connection.js";
import { parse } from "./regions.js";

const MOST_SCENES = 4;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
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

/** @param {keyof typeof SOUNDS} name */
export function sound(name, delay = 0) {
  if (root.classList.contains("muted") || !navigator.userActivation.hasBeenActive) return;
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

/** @param {string} symbol */
export const picture = (symbol) =>
  /** @type {SVGElement} */ (parse(`<svg aria-hidden="true"><use href="#${symbol}"/></svg>`).firstChild);

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Animates pictures from one element to another, in an arc.
 * @param {string[]} symbols
 * @param {Element | null} from
 * @param {Element | null} to
 */
export function fly(symbols, from, to) {
  if (reducedMotion.matches || document.hidden || !from || !to) return;
  const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
  symbols.forEach((symbol, place) => {
    const piece = document.body.appendChild(picture(symbol));
    piece.classList.add("flying");
    const sway = (Math.random() - 0.5) * 70;
    const path = [
      { translate: `${x0}px ${y0}px`, scale: 0.5, opacity: 0 },
      { translate: `${(x0 + x1) / 2 + sway}px ${(y0 + y1) / 2 - 40}px`, scale: 1.3, opacity: 1 },
      { translate: `${x1}px ${y1}px`, scale: 0.7, opacity: 1 },
    ];
    piece.animate(path, { duration: 700, delay: place * 70, easing: "ease-in-out" }).onfinish = () => piece.remove();
  });
}

/** Shows a gain or a loss floating up from a purse. @param {number} sum @param {Element | null} purse */
export function showGain(sum, purse) {
  if (reducedMotion.matches || document.hidden || !purse) return;
  const [x, y] = centre(purse);
  const label = document.body.appendChild(document.createElement("b"));
  Object.assign(label, { className: `tally ${sum < 0 ? "down" : "up"}`, textContent: sum < 0 ? `−${-sum}` : `+${sum}`, ariaHidden: "true" });
  Object.assign(label.style, { left: `${x}px`, top: `${y}px` });
  label.onanimationend = () => label.remove();
}

/** @type {{html: string, callbacks: (() => void)[]}[]} The first is being played. */
const scenes = [];

/** Runs a callback when the last queued scene ends, so as not to spoil or cover it. @param {() => void} callback */
export function afterScene(callback) {
  const latest = scenes.at(-1);
  if (latest) latest.callbacks.push(callback);
  else callback();
}

/** Plays the first scene for its `data-seconds`, or half that when several are waiting. */
function playScene() {
  const [current] = scenes;
  const stage = byId("moments");
  stage?.replaceChildren(parse(current?.html ?? ""));
  const scene = /** @type {HTMLElement | null} */ (stage?.firstElementChild);
  if (!scene) return void scenes.splice(0);
  const rate = scenes.length > 2 ? 2 : 1;
  for (const animation of scene.getAnimations({ subtree: true })) animation.playbackRate = rate;
  const soundName = /** @type {keyof typeof SOUNDS | undefined} */ (scene.dataset.sound);
  const seconds = Number(scene.dataset.seconds) / rate;
  if (soundName) sound(soundName, seconds / 3);
  setTimeout(() => scenes[0] === current && endScene(), seconds * 1000);
}

function endScene() {
  const ended = scenes.shift();
  playScene();
  for (const callback of ended?.callbacks ?? []) callback();
}

const clearBubbles = () => all(".bubble").forEach((bubble) => bubble.remove());

/**
 * Shows a chat line above its speaker's portrait, since their declaration and offers are below it.
 * @param {{character: string, line: string}} cue
 */
function showBubble({ character, line }) {
  const speaker = document.querySelector(`.table .portrait[data-character="${character}"]`);
  if (!speaker) return;
  document.querySelector(`.bubble[data-character="${character}"]`)?.remove();
  const bubble = Object.assign(document.createElement("p"), { className: "bubble", textContent: line, ariaHidden: "true" });
  bubble.dataset.character = character;
  document.body.append(bubble);
  const { x, y, width } = speaker.getBoundingClientRect();
  const left = Math.min(x, innerWidth - bubble.offsetWidth - 8);
  Object.assign(bubble.style, { left: `${left}px`, top: `${Math.max(4, y - bubble.offsetHeight - 5)}px` });
  bubble.style.setProperty("--tail", `${x + width / 2 - left}px`);
  setTimeout(() => bubble.remove(), 2500 + line.length * 30);
}

export function setUpEffects() {
  on("click", "button.sound", () => {
    saveSetting("muted", root.classList.toggle("muted") ? "yes" : "");
    sound("turn");
  });

  // Safari starts sound only during a tap, and stops it whenever the page is hidden.
  addEventListener("click", () => audio?.resume());

  root.classList.toggle("muted", Boolean(loadSetting("muted")));

  listen("event", ({ moment }) => {
    if (!moment || document.hidden) return;
    const queued = scenes.push({ html: moment, callbacks: [] });
    if (queued === 1) playScene();
    else if (queued > MOST_SCENES) endScene();
  });

  // A tap anywhere goes through to what is under it, and clears the scene.
  addEventListener("pointerdown", endScene);

  addEventListener("resize", clearBubbles);

  // An account was deleted, and any scene or bubble may hold its name.
  listen("event:erased", () => {
    while (scenes.length) endScene();
    clearBubbles();
  });

  listen("event:said", (cue) => afterScene(() => showBubble(cue)));
}
