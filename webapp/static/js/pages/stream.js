/** The OBS view. It sends no token and has no controls. */

import { setUpLauncher } from "../call/launcher.js";
import { byId } from "../lib/dom.js";
import { setUpPage } from "../lib/page.js";
import { connect, listen } from "../room/connection.js";
import { afterScene } from "../room/effects/scenes.js";
import { clearRegions } from "../room/regions.js";
import { setUpTable } from "../room/table.js";

setUpPage();
setUpTable();
setUpLauncher();

listen("event", ({ type, line }) => {
  if (type !== "said" && line) afterScene(() => (byId("ticker").textContent = line));
});

for (const name of ["open", "event:erased", "event:retracted"]) listen(name, () => byId("ticker").replaceChildren());

listen("refused", ({ message }) => {
  clearRegions();
  Object.assign(byId("offline"), { textContent: message, hidden: false });
});

connect(`${location.pathname}/live?lang=${document.documentElement.lang}`, () => ({}));
