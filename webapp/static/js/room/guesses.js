/** Tells a spectator how many spectators guessed a bag correctly. */

import { toast } from "../lib/toast.js";
import { listen } from "./connection.js";
import { afterScene } from "./effects/scenes.js";

export function setUpGuesses() {
  listen("event:guesses_scored", ({ line }) => afterScene(() => toast(line)));
}
