/** All of the call that a page loads unasked. The rest comes with the tap. */

import { on } from "../lib/page.js";
import { room, tab } from "../lib/session.js";

/** Milliseconds. Whoever comes back later than this does not expect an open microphone. */
const RELOAD = 60_000;

/** Notes how this tab is in the call, so that a reload goes back in. @param {object | null} state */
export const note = (state) => (tab[`call:${room}`] = JSON.stringify({ state, at: Date.now() }));

/** @param {object} wanted */
const join = async (wanted) => (await import("./call.js")).join(wanted);

on("click", "[data-join]", () => join({ mic: true }));

const { state, at } = JSON.parse(tab[`call:${room}`] ?? "{}");
if (!room && new URLSearchParams(location.search).has("call")) join({});
else if (room && state && Date.now() - at < RELOAD) join(state);
