/** The OBS view. It sends no token and has no controls. */

import { afterScene } from "../room/effects.js";
import { byId } from "../lib/page.js";
import { wipe } from "../room/regions.js";
import { follow, listen } from "../room/connection.js";

listen("event", ({ type, line }) => {
  if (type !== "said" && line) afterScene(() => (byId("ticker").textContent = line));
});

for (const name of ["open", "event:erased"]) listen(name, () => byId("ticker").replaceChildren());

listen("refused", ({ message }) => {
  wipe();
  Object.assign(byId("offline"), { textContent: message, hidden: false });
});

follow(`${location.pathname}/live?lang=${document.documentElement.lang}`, () => ({}));
