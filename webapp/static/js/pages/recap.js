/** Steps through a recap's rounds. The address names the round being read. */

import { all, byId, on } from "../lib/page.js";
import "../lib/sharing.js";

const leaves = all("[data-leaf]");
let current = 1;

/** @param {number} round */
function turnTo(round) {
  current = Math.min(Math.max(round, 1), leaves.length);
  for (const leaf of leaves) leaf.classList.toggle("current", Number(leaf.dataset.leaf) === current);
  for (const mark of all("[data-round]")) mark.ariaCurrent = Number(mark.dataset.round) === current ? "step" : null;
  for (const button of all("[data-step]")) button.ariaDisabled = String(!leaves[current - 1 + Number(button.dataset.step)]);
}

/** @param {number} round */
function step(round) {
  turnTo(round);
  history.replaceState(history.state, "", `#round-${current}`);
}

on("click", "[data-round]", ({ dataset }) => step(Number(dataset.round)));
on("click", "[data-step]", ({ dataset }) => step(current + Number(dataset.step)));
on("click", "[data-onward]", () => {
  all("button[aria-current]")[0].focus({ preventScroll: true });
  byId("rounds").scrollIntoView();
});
on("keydown", "body", (_, { key, altKey }) => {
  if (!altKey && (key === "ArrowLeft" || key === "ArrowRight")) step(current + (key === "ArrowLeft" ? -1 : 1));
});

const linked = /^#round-(\d+)$/.exec(location.hash);
turnTo(linked ? Number(linked[1]) : 1);
if (linked) byId("rounds").scrollIntoView();
