/** Tells a spectator how the crowd called a bag. */

import { toast } from "./page.js";
import { listen } from "./table.js";

/** Until the verdict's scene has shown the cards, the tally would give it away. */
const SUSPENSE = 2400;

listen("event:guesses_scored", ({ line }) => setTimeout(toast, SUSPENSE, line));
