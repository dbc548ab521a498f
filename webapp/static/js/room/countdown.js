/** Counts down the time that is left for the current move. */

import { byId } from "../lib/dom.js";
import { listen } from "./connection.js";

const HURRY_SECONDS = 10;

/** @type {number | null} In terms of `performance.now()`, so that a wrong system clock does not matter. */
let deadline = null;

function tick() {
  const clock = byId("clock");
  if (!clock) return;
  clock.hidden = deadline === null;
  const seconds = Math.max(0, Math.ceil(((deadline ?? 0) - performance.now()) / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  const text = [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
}

export function setUpCountdown() {
  listen("left", (left) => {
    deadline = left === null ? null : performance.now() + left * 1000;
    tick();
  });
  setInterval(tick, 250);
}
