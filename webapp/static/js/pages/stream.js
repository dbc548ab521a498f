/** The OBS view. It sends no token and has no controls. */

import { byId, setUpPage } from "../lib/page.js";
import { connect, listen, setUpConnection } from "../room/connection.js";
import { setUpCountdown } from "../room/countdown.js";
import { afterScene, setUpEffects } from "../room/effects.js";
import { clearRegions } from "../room/regions.js";

setUpPage();
setUpConnection();
setUpCountdown();
setUpEffects();

listen("event", ({ type, line }) => {
  if (type !== "said" && line) afterScene(() => (byId("ticker").textContent = line));
});

for (const name of ["open", "event:erased"]) listen(name, () => byId("ticker").replaceChildren());

listen("refused", ({ message }) => {
  clearRegions();
  Object.assign(byId("offline"), { textContent: message, hidden: false });
});

connect(`${location.pathname}/live?lang=${document.documentElement.lang}`, () => ({}));
