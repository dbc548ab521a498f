/** Tells a spectator how the crowd called a bag. */

import { afterScene } from "./effects.js";
import { toast } from "../lib/page.js";
import { listen } from "./connection.js";

listen("event:guesses_scored", ({ line }) => afterScene(() => toast(line)));
