/** Keeps the words that a player has typed and not yet sent, when their form closes or the café does. */

import { all } from "../../js/lib/dom.js";
import { updateFlags } from "../../js/lib/flags.js";
import { on } from "../../js/lib/listeners.js";
import { toast } from "../../js/lib/toast.js";
import { listen } from "../../js/room/connection.js";

const FIELDS = ".workshop input[name=line], .workshop input[name=name], .telling input";
const SECONDS_TO_SEND = 2;

/** @type {Map<HTMLInputElement, string>} Each field with unsent words, and the verb of its form. */
const unsent = new Map();

function sendLines() {
  // Clicking their buttons one after another would count as a double press.
  for (const input of [...unsent.keys()]) {
    if (input.value.trim()) input.closest(".telling")?.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }
}

/** Moves words to the question about the same deed, or else to the chat's field. @param {string} words @param {string} verb */
function rescue(words, verb) {
  const [input] = /** @type {HTMLInputElement[]} */ ([...all(`.asking[data-topic="${verb}"] input[name]`), ...all("#say input[name]")]);
  if (!input) return;
  input.value = `${input.value} ${words}`.trim();
  input.dispatchEvent(new Event("input", { bubbles: true }));
  updateFlags();
  if (input.closest("#say")) toast(all("[data-rescued]")[0].dataset.rescued ?? "");
}

export function keepDrafts() {
  on("input", FIELDS, (input) => unsent.set(input, input.form.dataset.key.split(".")[2]));
  on("submit", "form", (form) => all("input", form).forEach((input) => unsent.delete(/** @type {HTMLInputElement} */ (input))));

  // This runs before the button's own move, so that the lines arrive first.
  document.addEventListener("click", ({ target }) => target instanceof Element && target.closest("[data-closes]") && sendLines(), true);

  let lastChance = 0;
  listen("left", (left) => {
    clearTimeout(lastChance);
    if (left !== null) lastChance = setTimeout(() => all(".reckoning").length && sendLines(), (left - SECONDS_TO_SEND) * 1000);
  });

  listen("rendered", () => {
    for (const [input, verb] of [...unsent]) {
      if (input.isConnected) continue;
      unsent.delete(input);
      if (input.value.trim()) rescue(input.value, verb);
    }
  });
}
