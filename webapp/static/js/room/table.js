/** Sets up what the room page and the OBS view share. */

import { flagContents } from "../lib/flags.js";
import { setUpConnection } from "./connection.js";
import { setUpCountdown } from "./countdown.js";
import { setUpBubbles } from "./effects/bubbles.js";
import { setUpScenes } from "./effects/scenes.js";
import { setUpSounds } from "./effects/sounds.js";

export function setUpTable() {
  flagContents({
    html: { detectors: ".detectors", highlights: ".highlights" },
    body: { "offline-notice": "#offline:not([hidden])" },
    ".room": { talk: ".talk" },
    ".talk": { "chat-tab": "[value=chat]:checked", "log-tab": "[value=log]:checked" },
    ".dock, [data-region=hint]": { hint: "[data-live]" },
    "[data-region=prompt]": { "own-move": ".yours" },
    ".guesses": { "two-guesses": ".guess + .guess" },
    ".feed .portrait": { "eye-icon": '[href="#eye"]' },
    ".portrait:not(.feed *), .camera": {
      "group-icon": '[href="#people"]',
      video: "video",
      speaker: "[data-speaking]",
      "large-camera": "[data-large]",
    },
    "#call-sheet li": { dialling: "[data-state=dialling]" },
  });
  setUpConnection();
  setUpCountdown();
  setUpSounds();
  setUpScenes();
  setUpBubbles();
}
