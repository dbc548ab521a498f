/** Shows chat lines as speech bubbles on the table. */

import { all } from "../../lib/dom.js";
import { listen } from "../connection.js";
import { afterScene } from "./scenes.js";

const clearBubbles = () => all(".bubble").forEach((bubble) => bubble.remove());

/** Puts a bubble above its speaker's portrait, since their declaration and offers are below it. @param {HTMLElement} bubble */
function placeBubble(bubble) {
  const speaker = document.querySelector(`.table .portrait[data-character="${bubble.dataset.character}"]`);
  if (!speaker) return bubble.remove();
  const { x, y, width } = speaker.getBoundingClientRect();
  const left = Math.min(x, innerWidth - bubble.offsetWidth - 8);
  Object.assign(bubble.style, { left: `${left}px`, top: `${Math.max(4, y - bubble.offsetHeight - 5)}px` });
  bubble.style.setProperty("--tail", `${x + width / 2 - left}px`);
}

/** @param {{character: string, line: string}} cue */
function showBubble({ character, line }) {
  document.querySelector(`.bubble[data-character="${character}"]`)?.remove();
  const bubble = Object.assign(document.createElement("p"), { className: "bubble", textContent: line });
  bubble.setAttribute("aria-hidden", "true");
  bubble.dataset.character = character;
  placeBubble(document.body.appendChild(bubble));
  setTimeout(() => bubble.remove(), 2500 + line.length * 30);
}

/** Call this after `setUpScenes`, so that the bubbles that wait for a scene are cleared too. */
export function setUpBubbles() {
  addEventListener("resize", clearBubbles);
  // A new round or the result moves the portraits.
  listen("rendered", () => all(".bubble").forEach(placeBubble));
  // An account was deleted, and any bubble may hold its name.
  listen("event:erased", clearBubbles);
  listen("event:said", (cue) => afterScene(() => showBubble(cue)));
}
