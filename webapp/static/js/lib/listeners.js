/** Listens for the visitor's actions. */

import { Refusal } from "./api.js";
import { toast } from "./toast.js";

/**
 * Handles an event on every element that matches the selector, including elements that are added later.
 * @param {string} type
 * @param {string} selector
 * @param {(element: any, event: any) => unknown} listener May reject with a `Refusal`, which is shown.
 */
export function on(type, selector, listener) {
  document.addEventListener(type, async (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    try {
      if (element) await listener(element, event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message, true);
    }
  });
}

/**
 * Wraps an async function so that calls made while an earlier one is running share its result.
 * @template T
 * @param {(argument: T) => Promise<unknown>} work
 */
export function oneAtATime(work) {
  /** @type {Promise<unknown> | null} */
  let running = null;
  return (/** @type {T} */ argument) => (running ??= work(argument).finally(() => (running = null)));
}
