/**
 * Turns presses and forms into moves. Drafts are kept in the tab's storage, so that they survive a pause and a reload.
 *
 * A button with `data-key` plays its `data-values`, a select its chosen option, and a form its inputs:
 * a checkbox adds its JSON value to a pick, a number with `data-each` adds that value so many times,
 * a checkbox with `data-flag` is the number 0 or 1, and any other input is its field's value. A fieldset's `data-least` and `data-most` bound its pick.
 * A submit button with a name adds its own JSON value.
 * A button with `data-fill` sets a form's inputs, and an `<output>` shows the server's preview of the draft.
 * A form starts from its `data-standing` values. No form of a sheet can be sent while the sheet has a `data-holds` element.
 */

import { all, byId, isShown, topSheet } from "../lib/dom.js";
import { updateFlags } from "../lib/flags.js";
import { on } from "../lib/listeners.js";
import { tabStorage } from "../lib/session.js";
import { haptic, updateBackButton } from "../lib/telegram.js";
import { toast } from "../lib/toast.js";
import { listen, send } from "./connection.js";
import { sound } from "./effects/sounds.js";
import { isQueued, queueMove, unsentKey } from "./outbox.js";
import { isFilled } from "./regions.js";

const SECONDS_TO_CONFIRM = 4;
const MOST_DRAFTS = 10;

/** @returns {[string, object][]} Each form's name and values, oldest first. */
const drafts = () => JSON.parse(tabStorage[unsentKey("drafts")] || "[]");

/** A form with an id, such as the chat's, keeps its draft when its key changes. @param {HTMLElement} form */
const nameOf = (form) => form.id || form.dataset.key;

/** @param {HTMLElement} form */
const draftOf = (form) => drafts().find(([name]) => name === nameOf(form))?.[1];

/** @param {HTMLElement} form @param {object} values */
function keepDraft(form, values) {
  const others = drafts().filter(([name]) => name !== nameOf(form));
  tabStorage[unsentKey("drafts")] = JSON.stringify([...others, [nameOf(form), values]].slice(-MOST_DRAFTS));
}

/** @param {ParentNode} within */
const inputs = (within) => /** @type {HTMLInputElement[]} */ (all("input[name]", within));

/** @param {HTMLInputElement} input */
const count = (input) => (input.type === "checkbox" ? Number(input.checked) : Number(input.value));

/** @param {HTMLElement} fieldset */
const picked = (fieldset) => inputs(fieldset).reduce((sum, input) => sum + count(input), 0);

/** @param {HTMLFormElement} form */
function read(form) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const input of inputs(form)) {
    const option = input.type === "checkbox" ? input.value : input.dataset.each;
    if ("flag" in input.dataset) values[input.name] = count(input);
    else if (option === undefined) values[input.name] = input.type === "number" ? count(input) : input.value;
    else if (input.validity.valid) (values[input.name] ??= []).push(...Array(count(input)).fill(JSON.parse(option)));
  }
  return values;
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} values Fields left out keep what they hold.
 */
function write(form, values) {
  const left = structuredClone(values);
  for (const input of inputs(form).filter(({ name }) => name in values)) {
    const value = left[input.name];
    if ("flag" in input.dataset) {
      input.checked = Boolean(value);
    } else if (input.type === "checkbox") {
      const place = value.indexOf(JSON.parse(input.value));
      input.checked = place >= 0 && value.splice(place, 1).length > 0;
    } else {
      const { each } = input.dataset;
      const held = each ? value.filter((/** @type {unknown} */ one) => one === JSON.parse(each)).length : value;
      input.value = held || "";
    }
  }
}

/** @type {WeakMap<HTMLFormElement, string>} */
let previewed = new WeakMap();

/** Says in the player's language, which a browser would not use, why a number will not do. @param {HTMLInputElement} input */
function complaint(input) {
  const tooMuch = input.validity.rangeOverflow && input.closest("[data-too-much]")?.getAttribute("data-too-much");
  return tooMuch || input.dataset.unfit || input.validationMessage;
}

/** Enables submitting only if the picks and numbers are within bounds, and requests a preview. @param {HTMLFormElement} form */
function validate(form) {
  const unfit = inputs(form).find(({ type, validity }) => type === "number" && !validity.valid);
  const held = form.closest("dialog")?.querySelector("[data-holds]");
  const fits = !unfit && !held && all("fieldset[data-most]", form).every((fieldset) => {
    const { least, most } = fieldset.dataset;
    return picked(fieldset) >= Number(least) && picked(fieldset) <= Number(most);
  });
  for (const button of all("button:not([type])", form)) button.toggleAttribute("disabled", !fits);
  const output = form.querySelector("output");
  const values = read(form);
  const draft = JSON.stringify([values, fits]);
  if (!output || previewed.get(form) === draft || !isShown(form)) return;
  previewed.set(form, draft);
  if (fits) send({ kind: "preview", key: form.dataset.key, values });
  else output.replaceChildren(unfit ? complaint(unfit) : "");
}

/** @param {HTMLFormElement} form */
function edited(form) {
  keepDraft(form, read(form));
  validate(form);
  updateFlags();
}

/** @type {WeakMap<HTMLFormElement, string | undefined>} The standing values that each form was last filled for. */
const restored = new WeakMap();

/** @param {HTMLFormElement} form */
function restoreDraft(form) {
  const { standing } = form.dataset;
  // A sheet's fields may arrive after its form.
  if (!isFilled(form)) return;
  if (!restored.has(form)) {
    write(form, draftOf(form) ?? JSON.parse(standing ?? "{}"));
  } else if (standing && standing !== restored.get(form) && !isShown(form)) {
    write(form, JSON.parse(standing));
    keepDraft(form, read(form));
  }
  restored.set(form, standing);
}

const forms = () => /** @type {HTMLFormElement[]} */ (all("form[data-key]"));

/** @type {Map<import("./outbox.js").Move, {source: HTMLElement, sheet: HTMLDialogElement | null}>} Unanswered moves. */
const pending = new Map();

/** Whether this sheet has sent a move whose answer will close it. @param {HTMLDialogElement | undefined} open */
export const closesOnAnswer = (open) => [...pending.values()].some(({ sheet }) => sheet === open);

/**
 * @param {HTMLElement} source
 * @param {object} values
 */
function play(source, values) {
  const key = source.dataset.key ?? "";
  // A second press before the answer means the same move. Only a chat line may be sent twice.
  if (!("stays" in source.dataset) && isQueued(key, values)) return;
  const sheet = source.matches("form:not([data-stays])") ? source.closest("dialog") : null;
  pending.set(queueMove(key, values), { source, sheet });
  source.setAttribute("aria-busy", "true");
  haptic("thud");
}

/** After a refusal, puts a chat line back into its field or resets a select. @param {any} values */
function undo(values, source = byId("say")) {
  if (source instanceof HTMLSelectElement) {
    for (const option of source.options) option.selected = option.defaultSelected;
  } else if (source instanceof HTMLFormElement && "stays" in source.dataset && values.text) {
    write(source, { text: `${read(source).text} ${values.text}`.trim() });
    edited(source);
  }
}

/** @type {HTMLElement | null} */
let focused = null;

/** When the focused control is gone, keyboard and screen reader users continue from the next moves, not from the top. */
function keepFocus() {
  const active = document.activeElement;
  if (active && active !== document.body && isShown(active) && !active.matches(":disabled")) return;
  (topSheet()?.querySelector("button") ?? byId("dock"))?.focus({ preventScroll: true });
}

export function setUpForms() {
  listen("refused", () => (tabStorage[unsentKey("drafts")] = ""));

  on("click", "button[data-key]", (button) => {
    const { confirm, asking, values = "{}" } = button.dataset;
    if (confirm && asking === undefined) {
      button.dataset.asking = "";
      setTimeout(() => delete button.dataset.asking, SECONDS_TO_CONFIRM * 1000);
      return;
    }
    delete button.dataset.asking;
    play(button, JSON.parse(values));
    if (confirm && "close" in button.dataset) button.closest("dialog").close();
  });

  on("change", "select[data-key]", (select) => play(select, JSON.parse(select.value)));

  on("submit", "form[data-key]", (form, event) => {
    event.preventDefault();
    const { name, value } = event.submitter ?? {};
    const values = name ? { ...read(form), [name]: JSON.parse(value) } : read(form);
    play(form, values);
    if (!("stays" in form.dataset)) return;
    // A form that stays, such as the chat's, is ready for its next line at once.
    form.reset();
    edited(form);
  });

  on("input", "form[data-key] input", (input) => {
    const fieldset = input.closest("fieldset[data-most]");
    const over = fieldset ? picked(fieldset) - Number(fieldset.dataset.most) : 0;
    if (over > 0 && input.type !== "checkbox") input.value = Math.max(0, count(input) - over) || "";
    else if (over > 0 && fieldset.dataset.most === "1") for (const other of inputs(fieldset)) other.checked = other === input;
    else if (over > 0) input.checked = false;
    if (over > 0 && fieldset.dataset.full) toast(fieldset.dataset.full, true);
    else if (input.type !== "text") {
      haptic("tick");
      sound("tick");
    }
    edited(input.form);
  });

  on("click", "[data-step]", (button) => {
    const input = button.parentElement.querySelector("input");
    input.stepUp(Number(button.dataset.step));
    if (input.value === "0") input.value = "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });

  on("click", "[data-fill]", (button) => {
    write(button.form, JSON.parse(button.dataset.fill));
    haptic("tick");
    edited(button.form);
  });

  on("click", "[data-open]", () => forms().forEach(validate));
  on("click", "input[type=number]", (input) => input.select());

  listen("preview", (html, { key }) => {
    for (const output of all(`form[data-key="${key}"] output`)) {
      if (!output.closest("form")?.querySelector("button:not([type]):disabled")) output.innerHTML = html;
    }
  });

  listen("answered", (move, refusal) => {
    const { source, sheet } = pending.get(move) ?? {};
    pending.delete(move);
    source?.removeAttribute("aria-busy");
    if (refusal) {
      undo(move.values, source);
      return toast(refusal, true);
    }
    sheet?.close();
    keepFocus();
  });

  document.addEventListener("focusin", ({ target }) => (focused = /** @type {HTMLElement} */ (target)));
  document.addEventListener("close", keepFocus, true);

  listen("error", (_, { answer, message }) => answer || toast(message, true));
  listen("refused", () => pending.clear());
  listen("open", () => (previewed = new WeakMap()));

  listen("rendered", () => {
    if (focused && (!isShown(focused) || focused.matches(":disabled"))) keepFocus();
    forms().forEach(restoreDraft);
    // The preview in an open sheet depends on the table, so it is requested again.
    for (const form of forms()) if (form.closest("dialog[open]")) previewed.delete(form);
    forms().forEach(validate);
    updateFlags();
    updateBackButton();
  });
}
