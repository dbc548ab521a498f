/** Plays the scenes that events bring, one after another. They block no press and delay no move. */

import { byId, parse } from "../../lib/dom.js";
import { listen } from "../connection.js";
import { sound } from "./sounds.js";

const MOST_SCENES = 4;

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
  const soundName = /** @type {Parameters<typeof sound>[0] | undefined} */ (scene.dataset.sound);
  const seconds = Number(scene.dataset.seconds) / rate;
  if (soundName) sound(soundName, seconds / 3);
  setTimeout(() => scenes[0] === current && endScene(), seconds * 1000);
}

function endScene() {
  const ended = scenes.shift();
  playScene();
  for (const callback of ended?.callbacks ?? []) callback();
}

export function setUpScenes() {
  listen("event", ({ moment }) => {
    if (!moment || document.hidden) return;
    const queued = scenes.push({ html: moment, callbacks: [] });
    if (queued === 1) playScene();
    else if (queued > MOST_SCENES) endScene();
  });

  // A tap anywhere goes through to what is under it, and clears the scene.
  addEventListener("pointerdown", endScene);

  // An account was deleted, and any scene may hold its name.
  listen("event:erased", () => {
    while (scenes.length) endScene();
  });
}
