/** Steps through a recap's rounds. The address names the round being read. */

import { all, byId } from "../lib/dom.js";
import { on } from "../lib/listeners.js";
import { replaceAddress } from "../lib/navigation.js";
import { setUpPage } from "../lib/page.js";
import { setUpSharing } from "../lib/sharing.js";

const rounds = all("[data-leaf]");
let current = 1;

/** @param {number} round */
function showRound(round) {
  current = Math.min(Math.max(round, 1), rounds.length);
  for (const section of rounds) section.classList.toggle("current", Number(section.dataset.leaf) === current);
  for (const mark of all("[data-round]")) {
    if (Number(mark.dataset.round) === current) mark.setAttribute("aria-current", "step");
    else mark.removeAttribute("aria-current");
  }
  for (const button of all("[data-step]")) button.setAttribute("aria-disabled", String(!rounds[current - 1 + Number(button.dataset.step)]));
}

/** @param {number} round */
function step(round) {
  showRound(round);
  replaceAddress(`#round-${current}`);
}

setUpPage();
setUpSharing();

on("click", "[data-round]", ({ dataset }) => step(Number(dataset.round)));
on("click", "[data-step]", ({ dataset }) => step(current + Number(dataset.step)));
on("click", "[data-onward]", () => {
  all("button[aria-current]")[0].focus({ preventScroll: true });
  byId("rounds").scrollIntoView();
});
on("keydown", "body", (_, { key, altKey }) => {
  if (!altKey && (key === "ArrowLeft" || key === "ArrowRight")) step(current + (key === "ArrowLeft" ? -1 : 1));
});

byId("rounds").classList.add("paged");

const linked = /^#round-(\d+)$/.exec(location.hash);
showRound(linked ? Number(linked[1]) : 1);
if (linked) byId("rounds").scrollIntoView();
